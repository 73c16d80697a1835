def test_a_file_name_cannot_send_codes_to_the_terminal(cli):
    assert cli("replay", "a\x1b[2Jb").err.startswith(r"Error: a\x1b[2Jb: cannot be read")


def test_no_color(cli, monkeypatch):
    plain = cli("check", "H HC W H HS")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[33m[H]" in cli("check", "H HC W H HS").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert cli("check", "H HC W H HS") == plain
