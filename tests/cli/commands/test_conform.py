import sys

from tools.vectors.wrong_ports import source

RIGHT = [sys.executable, "-c", source("combo", []), "--json"]  # a flag after -- is the port's
WRONG = [sys.executable, "-c", source("combo", [["len(self.line) < self.players", "not self.line"]])]


def test_a_pass_shows_its_progress(cli):
    run = cli("conform", "combo", "--matches", 2, "--seed", 7, "--", *RIGHT)
    assert run.status == 0
    assert run.out.startswith("The port agrees with the rules of combo.")
    assert "in 2 matches, from seed 7." in run.out
    assert "2 of 2" in run.err


def test_a_disagreement_as_json(cli):
    run = cli("conform", "combo", "--json", "--seed", 2**70, "--", *WRONG)
    found = run.json
    assert (run.status, found["passed"], found["seed"], found["rules"][0]) == (1, False, str(2**70), "C3.5")
    assert len(found["moves"]) <= 3
    assert found["got"] != found["expected"]


def test_a_broken_port(cli):
    run, as_json = (cli("conform", "combo", *flags, "--", "no-such-port") for flags in ([], ["--json"]))
    assert (run.status, as_json.status, as_json.json["passed"]) == (2, 2, False)
    assert run.err == f"Error: {as_json.json['error']['message']}\n"
