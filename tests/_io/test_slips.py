"""A slip in a file is named, with its line. What TOML 1.1 allows is no slip."""

import pytest

from cardrules import ParseError, records
from cardrules.sk8combo import parse_edition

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
        ('"Box"', '"Box\u201d', "line 2, column 12: .*not closed.* a curly quote; type a straight one"),
        ('"Ollie"', '"Ollie\u201d', "line 7, column 20: .*not closed.* a curly quote"),
        ('"Ollie"', "'Ollie\u2019", "line 7, column 20: .*not closed.* a curly quote"),
        ('"Ollie"', '"Ollie\u201d, tags = ["air"]', "line 7, column 20: .*not closed.* a curly quote"),
        ('"Ollie"', "\u201cOllie\u201d", "line 7, column 14: .* a curly quote"),
        ('"Box"', '"Box', "line 2, column 12: .*some text in quotes is not closed"),
        ('"Box"', "'Box\n'", "line 2, column 12: .*some text in quotes is not closed"),
        ("8 },", "8 }", "line 8, column 5: .*a comma is missing before this"),
        ('"Ollie",', '"Ollie"', "line 7, column 22: .*a comma is missing before this"),
        ("target = 50", "target = 50\ntarget = 60", "line 6: the key 'target' is given twice"),
        ("target = 50", "target = 50\ntricks = [\n{ name = 'a=]' },\n]", "line 9: the key 'tricks' is given twice"),
        ("copies = 8 }", "copies = 8, copies = 9 }", "line 7, .*the key 'copies' is given twice"),
        ("\n]\n", "\n]\n[specials]\n[specials]\n", "line 11, .*the key 'specials' is given twice"),
        ("format = 1", "FORMAT = 1", "is 'FORMAT' meant to be 'format'"),
        ("format = 1", "{\\rtf1\\ansi format = 1", r"rich text \(RTF\); save it again as plain text"),
        ("target = 50", "target = 50\n" + "." * 40, "line 6: a line of dots is not TOML; put # before it"),
        ("target = 50", 'target = """\n"""\n' + "a." * 40 + "a = 1", "line 7: a dotted key is nested deeper"),
        ("target = 50", "target = \u201350", "line 5, column 10: .*the character there is the en dash"),
    ],
)
def test_a_slip_in_an_edition(old, new, message):
    with pytest.raises(ParseError, match=message):
        parse_edition(edited(EDITION, old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"combo"', '"combo\u201d', "line 2, column 15: .*not closed.* a curly quote"),
        ('left"', "left\u201d", "line 4, column 23: .*not closed.* a curly quote"),
        ('"players"', '"players\u201d', "line 3, column 9: .*not closed.* a curly quote"),
        ('left",', 'left"', "line 4, column 25: .*a comma is missing before this"),
        ('1"]', '1",]', "line 4, .*a comma comes before the closing bracket"),
        ('"format"', '"FORMAT"', "is 'FORMAT' meant to be 'format'"),
        ("{", "{\\rtf1 {", "rich text"),
    ],
)
def test_a_slip_in_a_record(old, new, message):
    with pytest.raises(ParseError, match=message):
        records.loads(edited(RECORD, old, new))


def test_a_word_processors_file_is_named_as_one():
    with pytest.raises(ParseError, match="saved as a document or a spreadsheet"):
        parse_edition(b"PK\x03\x04\x14\x00\x06\x00")
