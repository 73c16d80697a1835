"""A parser says what it expected. This says what slip a person most likely made, and where."""

import json
import re
import unicodedata

import tomli

from .._core import limits
from .._core.wording import quoted
from ..errors import ParseError

_STRINGS_AND_COMMENTS = re.compile(
    r"""\"\"\"(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z)|'{3}.*?(?:'{3,5}|\Z)|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*""",
    re.DOTALL,
)
_CURLY_QUOTE = re.compile("[\u2018\u2019\u201a\u201c\u201d\u201e\u2032\u2033\u00ab\u00bb]")
_CURLY_CLOSE = re.compile(_CURLY_QUOTE.pattern + r" *(?:[,:=\]}]|$)")
_STARTS_A_VALUE = re.compile(r"""["'\[{\w-]""")


def check_dotted_keys(what: str, text: str) -> None:
    """The parser takes quadratic time and memory on a long dotted key, so one is refused before it sees the text."""
    bare = _STRINGS_AND_COMMENTS.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    for number, line in enumerate(bare.split("\n"), 1):
        for part in re.split(r"[=,\[\]{}]", line):
            if part.count(".") > limits.NESTING:
                nested = f"a dotted key is nested deeper than the limit of {limits.NESTING} levels"
                ruled = "a line of dots is not TOML; put # before it to make it a comment"
                raise ParseError(f"{what}, line {number}", ruled if ".." in part.replace(" ", "") else nested)


def json_error(what: str, text: str, error: json.JSONDecodeError) -> ParseError:
    before, after = text[: error.pos].rstrip()[-1:], text[error.pos :].removeprefix(",").lstrip()[:1]
    reason = error.msg.removesuffix(" at")
    if "," in (before, text[error.pos : error.pos + 1]) and after in ("]", "}"):
        reason = "a comma comes before the closing bracket"
    elif after in ("/", "#"):
        reason += "; JSON has no comments"
    elif reason == "Expecting ',' delimiter" and _STARTS_A_VALUE.match(after):
        reason = "a comma is missing before this"
    return _placed(what, "JSON", text, error.pos, reason)


def toml_error(what: str, text: str, error: tomli.TOMLDecodeError) -> ParseError:
    reason, after = error.msg[:200], text[error.pos : error.pos + 1]
    if reason in ("Unclosed array", "Unclosed inline table") and after.isascii() and _STARTS_A_VALUE.match(after):
        reason = f"a comma is missing before this, or else a closing {']' if 'array' in reason else '}'}"
    elif reason == 'Expected "\'"':  # the parser has looked for the closing quote to the end of the file
        line_end = text.find("\n", text.rfind("'"))
        return _placed(what, "TOML", text, error.pos if line_end < 0 else line_end, "a ' is never closed")
    elif reason.endswith(" character '\\n'"):
        reason = "some text in quotes is not closed on this line"
    elif reason == "Cannot overwrite a value":
        return _repeated_key(what, text, error.pos) or _placed(what, "TOML", text, error.pos, reason)
    elif found := re.fullmatch(r"Duplicate inline table key (.*)|Cannot declare \((.*?),?\) twice", reason):
        reason = f"the key {found[1] or found[2]} is given twice"
    return _placed(what, "TOML", text, error.pos, reason)


def _repeated_key(what: str, text: str, end: int) -> ParseError | None:
    """The parser stops after the second value, which may be many lines long. Its key is the last outside brackets."""
    bare = _STRINGS_AND_COMMENTS.sub(lambda found: "x" * len(found[0]), text[:end])
    depth = 0
    for at in reversed(range(len(bare))):
        depth += (bare[at] in "]}") - (bare[at] in "[{")
        if (bare[at] == "=" and depth == 0) or (bare[at] == "\n" and depth == 0):
            start = text.rfind("\n", 0, at) + 1 if bare[at] == "=" else at + 1
            key = text[start : at if bare[at] == "=" else end].strip(" \t[]\"'")
            return ParseError(
                f"{what}, line {text.count(chr(10), 0, start) + 1}", f"the key {quoted(key)} is given twice"
            )
    return None


def _placed(what: str, language: str, text: str, at: int, reason: str) -> ParseError:
    """Names the character too, if it only looks like the one that was meant."""
    start = text.rfind("\n", 0, at) + 1
    line, found = text[start:].partition("\n")[0], text[at : at + 1]
    unclosed = line[: at - start + 1] if found.isascii() else ""
    if curly := _CURLY_CLOSE.search(unclosed.rstrip("\n")):  # the text ran on past it, and the parser noticed later
        at, found, reason = start + curly.start(), curly[0][0], "some text in quotes is not closed"
    if found == "`":
        reason += "; take out the Markdown fence"
    elif not found.isascii():
        name = unicodedata.name(found, "special one").lower()
        kind = "a curly quote" if _CURLY_QUOTE.match(found) else "not a plain one"
        reason += f"; the character there is the {name}, which is {kind}"
        reason += '; type a straight one, like "' * bool(_CURLY_QUOTE.match(found))
    number = text.count("\n", 0, start) + 1
    return ParseError(f"{what}, line {number}, column {at - start + 1}", f"this is not {language}: {reason}")
