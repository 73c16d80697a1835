from tools.spec.figures import FOLDER, faults, redraw, wanted


def test_the_figures_are_what_the_library_draws():
    assert faults(FOLDER, wanted()) == [], "run `make figures`"


def test_a_missing_stale_or_orphan_figure_is_found_and_redrawing_mends_it(tmp_path):
    figures = {"new.svg": "<svg/>", "old.svg": "<svg/>"}
    (tmp_path / "old.svg").write_text("<svg></svg>")
    (tmp_path / "spare.svg").write_text("<svg/>")
    assert faults(tmp_path, figures) == ["new.svg is missing", "old.svg is stale", "spare.svg is on no page"]
    redraw(tmp_path, figures)
    assert faults(tmp_path, figures) == []
