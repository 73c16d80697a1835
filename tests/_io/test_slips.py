"""A slip in a file is named, with its line. What TOML 1.1 allows is no slip."""

import attrs
import pytest

from cardrules import ParseError, records, snapshots
from cardrules.sk8combo import Options, Trick, new_game, parse_edition

EDITION = """format = 1
name = "Box"
min_players = 2
max_players = 2
target = 50
tricks = [
    { name = "Ollie", copies = 8 },
    { name = "Manual", copies = 8 },
]
"""
RECORD = """{"format": 1,
"game": "combo",
"players": 2,
"moves": ["play H left", "rotate 1"]}
"""


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


@pytest.mark.parametrize("typed", ['{ name = "Ollie", copies = 8, }', '{\n name = "Ollie", # first\n copies = 8\n}'])
def test_a_last_comma_and_several_lines_are_allowed_in_braces(typed):
    assert parse_edition(edited(EDITION, '{ name = "Ollie", copies = 8 }', typed)) == parse_edition(EDITION)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Box"', '"Box\u201d', "line 2, column 13: .* right double quotation mark, where a plain"),
        ('"Ollie"', '"Ollie\u201d, tags = ["air"]', "line 7, column 32: .* right double quotation mark"),
        ('"Ollie"', "\u201cOllie\u201d", "line 7, column 14: .* left double quotation mark"),
        ("target = 50", "target = \u201350", "line 5, column 10: .* en dash"),
        ("target = 50", "target\u00a0= 50", "line 5, column 7: .* no-break space"),
        ("target = 50", "target \uff1d 50", "line 5, column 8: .* fullwidth equals sign"),
        ('"Box"', '"Box', "line 2, column 12: this is not TOML: Illegal character"),
        ('"Box"', "'Box", "line 2, column 8: "),
        ("8 },", "8 }", "line 8, column 5: "),
        ("\n]\n", "\n", "line 8, column 37: "),
        ("target = 50", "target = 50\ntarget = 60", "line 6, .*\n  target = 60"),
        ("format = 1", "{\\rtf1\\ansi format = 1", "line 1, column 1: .*\n.*rtf1"),
    ],
)
def test_a_slip_in_the_syntax_of_an_edition(old, new, message):
    with pytest.raises(ParseError, match=message):
        parse_edition(edited(EDITION, old, new))


def test_the_line_is_quoted_and_the_column_marked():
    with pytest.raises(ParseError) as caught:
        parse_edition(edited(EDITION, '"Ollie",', '"Ollie"'))
    assert str(caught.value).splitlines() == [
        "edition, line 7, column 22: this is not TOML: Unclosed inline table",
        '      { name = "Ollie" copies = 8 },',
        "                       ^",
    ]


WHOLE = f"""{EDITION}specials = {{ goat = 1 }}  # a = "note"
examples = [{{ row = ["Ollie", "Ollie", "Ollie", "Manual", "Manual"], total = 12 }}]

[[combos]]
name = "A = pair"
groups = [2]
bonus = 5

[[combos]]
name = "Run"
run = 2
placement = "adjacent"
bonus = 4

[values]
spy_drone = 1
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format = 1", "format = 9"),
        ("format = 1", "FORMAT = 1"),
        ('"Box"', '""'),
        ("min_players = 2", "min_players = 1"),
        ("min_players = 2", 'min_players = "2"'),
        ("format = 1", 'format = "2"'),
        ("target = 50", 'target = "bonus"'),
        ("max_players = 2", "max_players = 1"),
        ("max_players = 2", "max_players = 9"),
        ("target = 50", "targt = 50"),
        ("target = 50", "target = 5.0"),
        ("target = 50", '"target" = 0'),
        ('"Manual", copies', '"Manual", copys'),
        ('"Manual", copies = 8', '"Manual", copies = "6"'),
        ('"Manual", copies = 8', '"Manual", copies = 0'),
        ('"Manual", copies = 8', '"Manual"'),
        ('"Manual", copies = 8', '"Manual", copies = 8, rung = 0'),
        ('"Manual", copies = 8', '"Manual", copies = 8, tags = [3]'),
        ('name = "Manual"', 'name = "OLLIE"'),
        ("goat = 1", "gaot = 1"),
        ("total = 12", "total = 13"),
        ('["Ollie"', '["Olie"'),
        ("groups = [2]", "groups = 2"),
        ('"adjacent"', '"adjacnt"'),
        ("bonus = 4", "bonus = -4"),
        ("bonus = 4", "bonsu = 4"),
        ('[[combos]]\nname = "Run"\nrun = 2', '[[combos]]\nname = "Run"\ncards = ["Olie"]'),
        ('[[combos]]\nname = "Run"', "[[combos]]"),
        ("[values]", "[valeus]"),
        ("spy_drone = 1", "spy_drone = true"),
    ],
)
def test_a_slip_in_the_tables_of_an_edition_gets_its_line(old, new):
    line = WHOLE[: WHOLE.index(old)].count("\n") + 1
    with pytest.raises(ParseError, match=f"^edition, line {line}[,:]"):
        parse_edition(edited(WHOLE, old, new))


def test_a_key_that_a_trick_has_too_is_found_at_its_own_level():
    text = edited(EDITION, 'name = "Box"\n', "") + 'name = ""'
    with pytest.raises(ParseError, match=r"^edition, line 9[,:]"):
        parse_edition(text)


@pytest.mark.parametrize(
    "tags", ['["flip, air"]', '["#flip", "# air"]', '["#flip #air"]', '"flip;air"', '["flip\u200b,", "air"]']
)
def test_tags_are_read_as_they_were_meant(tags):
    def edition(tags):
        combo = f'combos = [{{ name = "Two", same_tag = 2, tag = {tags}, bonus = 5 }}]'
        return parse_edition(edited(EDITION, "copies = 8", f"copies = 8, tags = {tags}") + combo)

    assert edition(tags) == edition('["flip", "air"]')


def test_a_stored_game_keeps_its_tags_and_so_its_scores():
    tricks = (Trick("Ollie", 8, tags=("flip, air",)), Trick("Manual", 8, tags=("#flip",)))
    state = new_game(2, seed=1, options=Options(attrs.evolve(parse_edition(EDITION), tricks=tricks)))
    assert snapshots.loads(snapshots.dumps(state)).options.edition.tricks == tricks
    assert records.loads(records.dumps(records.Record.from_game(state, []))).options.edition.tricks == tricks


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"combo"', '"combo\u201d', "line 2, column 17: .* right double quotation mark"),
        ('left",', 'left"', "line 4, column 25: this is not JSON: Expecting ',' delimiter\n"),
        ('"format"', '"FORMAT"', "the key 'format' is missing"),
    ],
)
def test_a_slip_in_a_record(old, new, message):
    with pytest.raises(ParseError, match=message):
        records.loads(edited(RECORD, old, new))


def test_only_part_of_a_long_line_is_quoted():
    with pytest.raises(ParseError) as caught:
        records.loads('{"moves": [' + '"a", ' * 1000 + "oops" + ', "a"' * 1000)
    _, line, mark = str(caught.value).splitlines()
    assert (len(line), line[mark.index("^") :][:4]) == (102, "oops")
