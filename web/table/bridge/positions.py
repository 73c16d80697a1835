"""A link to cards to judge, or to a position to try moves in. docs/live-table.md gives its form."""

import json
import re
from contextlib import suppress
from typing import Any

from cardrules import CardRulesError, ParseError, combo, ruleset, sk8combo, snapshots, tables
from cardrules._io.words import tidy
from cardrules.combo.pieces.cards import SYMBOLS
from cardrules.sk8combo.formats.card_names import read_cards
from cardrules.sk8combo.pieces.cards import SLOTS

from .kits import Data
from .reasons import reasons
from .scenes import scene
from .setups import options_of, written
from .verdicts import judge
from .wording import in_force

_SUBJECTS = {"line": list, "rows": list, "position": str, "snapshot": dict}
_KEYS = _SUBJECTS | {"game": str, "options": dict, "caller": int, "moves": list, "at": int, "tried": str, "eyes": dict}
_KINDS = {str: "text", dict: "an object", list: "a list", int: "a whole number"}
_END_OF_THE_GAME = ("C9.", "S10.")
_EYES = {"seat": "mover", "reveal": True, "recall": True}

_LETTERS = {name: letter for letter, name in SYMBOLS.items()} | {"wild": "W"}
_SYMBOL = f"(?:{'|'.join(_LETTERS)})s?"
_CARD_IN_WORDS = re.compile(rf"\b{_SYMBOL}(?:(?: +over +| ?[/-] ?){_SYMBOL})?\b", re.IGNORECASE)
_TWO_SYMBOLS = re.compile(rf"\b({_SYMBOL}) +({_SYMBOL})\b", re.IGNORECASE)
_OPENING_WORD = re.compile(r"^\s*(?:given|judge)\s+(?=[^\s:])", re.IGNORECASE)
_MOVE = re.compile(r"\s*(?:(?:move|refuse)\s+)?(?:p([1-9])[\s:]+)?(.*?)(?:\([CS]\d+\.\d+\)\s*)?", re.I | re.DOTALL)


def read_link(text: str) -> Data:
    """The link's request with its defaults filled in, once all of it is found sound."""
    try:
        link = json.loads(text)
    except (ValueError, RecursionError):
        raise ParseError("link", "it is cut short or garbled; ask for the whole link again") from None
    if not (isinstance(link, dict) and "game" in link and len(link.keys() & _SUBJECTS) == 1):
        raise ParseError("link", "it needs a game, and one of a line, rows, a position or a snapshot")
    for key, value in link.items():
        if key not in _KEYS:
            raise ParseError("link", f"unknown key {key[:40]!r}")
        if type(value) is not _KEYS[key] and (key, value) != ("caller", None):
            raise ParseError(f"link, {key}", f"expected {_KINDS[_KEYS[key]]}")
    if "line" in link or "rows" in link:
        return _read_case(link)
    return _finished_line(link) or _read_position({"moves": [], "at": 0} | link)


def _read_case(link: Data) -> Data:
    case = {"game": link["game"], "options": link.get("options", {})}
    if link["game"] != ("combo" if "line" in link else "sk8combo"):
        raise ParseError("link", "a line is of the game combo, and rows are of sk8combo")
    if "line" in link:
        line = combo.parse_line(" ".join(map(str, link["line"])))
        if len(line) > len(combo.DECK):
            raise ParseError("link, line", f"expected at most {len(combo.DECK)} cards")
        case["line"] = [*line]
    else:
        rows, caller, most = link["rows"], link.get("caller"), sk8combo.player_counts(options_of(case))[-1]
        if not (0 < len(rows) <= most and all(map(_is_row, rows))):
            raise ParseError("link, rows", f"expected 1 to {most} lists, each of at most {SLOTS} cards")
        if caller not in (None, *range(len(rows))):
            raise ParseError("link, caller", f"expected 0 to {len(rows) - 1}")
        case |= {"rows": [row + [None] * (SLOTS - len(row)) for row in rows], "caller": caller}
    judge(case)
    return case


def _is_row(row: object) -> bool:
    return isinstance(row, list) and len(row) <= SLOTS and all(isinstance(card, str | None) for card in row)


def _finished_line(link: Data) -> Data | None:
    """A line with a chain is no position, since its round is over. It is a case to judge."""
    if link["game"] == "combo" and "position" in link and not link.get("moves"):
        options = options_of(link)
        text = "\n".join(line for _, line in _in_notation(link["position"], options))
        found = re.search(r"^[ \t]*line[ \t]*:(.*)", text, re.IGNORECASE | re.MULTILINE)
        with suppress(ParseError):  # reading the position will name the slip, with its line
            if found and combo.has_chain(line := combo.parse_line(found[1]), cross_lanes=options.chains_cross_lanes):
                return _read_case(link | {"line": [*line]})
    return None


def _read_position(link: Data) -> Data:
    if not 0 <= link["at"] <= len(link["moves"]):
        raise ParseError("link, at", f"expected 0 to {len(link['moves'])}, the number of its moves")
    table, moves = tables.Table.start(_start(link)), []
    for number, move in enumerate(link["moves"], 1):
        try:
            moves.append(str(_allowed(table, str(move))))
        except CardRulesError as error:
            raise ParseError(f"link, move {number}", str(error)) from None
        table = _after(table, moves[-1])
    eyes = _EYES | link.get("eyes", {})
    seats = ("mover", None, *range(table.state.players))
    if (
        eyes.keys() != _EYES.keys()
        or eyes["seat"] not in seats
        or not {type(eyes["reveal"]), type(eyes["recall"])} <= {bool}
    ):
        raise ParseError("link, eyes", "expected a seat of this game, and true or false for reveal and recall")
    return link | {"game": table.state.game, "moves": moves}


def explore(link: Data) -> Data:
    """The scene after the link's first `at` moves, the reasons for the last of them, and the cards as a case."""
    before, table = _tables(link)
    state, eyes = table.state, _EYES | link.get("eyes", {})
    rules = ruleset(state.game)
    viewer = state.to_act if eyes["seat"] == "mover" else eyes["seat"]
    has_ended = before is not None and (state.is_over or state.round != before.state.round)
    why = ()
    if before is not None and (state.is_over or not has_ended):
        action = rules.parse_action(before.state, link["moves"][link["at"] - 1])
        why = rules.explain_move(before.state, action, before.state.to_act if eyes["reveal"] else viewer)
    if state.is_over:  # the scene has the reasons for the round
        why = [reason for reason in why if reason.rule.startswith(_END_OF_THE_GAME)]
    every_move = [str(action) for action in rules.action_table(state)]
    examples = {move.split()[0]: move for move in reversed(every_move)}
    return {
        "scene": scene(state, table.update(viewer, recall=eyes["recall"]), reveal=eyes["reveal"]),
        "examples": [*reversed(examples.values())],
        "rules": in_force(state.options),
        "reasons": reasons(why),
        "case": _case(link, state, state.last_round if has_ended else state, may_see=eyes["reveal"] or has_ended),
    }


def _case(link: Data, state: Any, cards: Any, *, may_see: bool) -> Data | None:
    options = written(state.options) if "snapshot" in link else link.get("options", {})
    setup = {"game": state.game, "options": options}
    if state.game == "combo":
        return setup | {"line": cards.line} if cards.line else None
    is_dealt = all(card for row in cards.rows for card in row)
    return setup | {"rows": cards.rows, "caller": cards.caller} if may_see and is_dealt else None


def try_move(link: Data, move: str) -> str:
    """The move in its usual notation, if the rules allow it."""
    return str(_allowed(_tables(link)[1], move))


def _allowed(table: tables.Table, text: str) -> Any:
    """A move may be written as in the specification's examples. It has one card, so two symbols make a double."""
    state, rules = table.state, ruleset(table.state.game)
    mover, move = _MOVE.fullmatch(text.strip()).groups()
    action = rules.parse_action(state, _lettered(_TWO_SYMBOLS.sub(r"\1/\2", move)) if rules is combo else move)
    if mover and state.to_act not in (None, int(mover) - 1):
        raise tables.OutOfTurn(f"It is p{state.to_act + 1}'s turn, not p{mover}'s.")
    rules.apply(state, action)
    return action


def _lettered(text: str) -> str:
    def letters(card: re.Match[str]) -> str:
        return "".join(_LETTERS[name] for name in re.findall("|".join(_LETTERS), card[0].lower()))

    return _CARD_IN_WORDS.sub(letters, text)


def _in_notation(text: str, options: Any) -> list[tuple[int, str]]:
    """The lines of a position, each with the number of the typed line that it comes from.

    People type bare cards, cards in words and short rows, and paste from the specification's examples.
    """
    is_combo = isinstance(options, combo.Options)
    lines = [
        (number, part)
        for number, line in enumerate(tidy(text, "position").splitlines(), 1)
        for part in _OPENING_WORD.sub("", line).partition("#")[0].split(";")
        if part.strip()
    ]
    if not any(":" in line for _, line in lines):
        keys = ["line" if is_combo else f"p{seat + 1}" for seat in range(len(lines))]
        lines = [(number, f"{key}: {line}") for key, (number, line) in zip(keys, lines, strict=True)]
    return [(number, _combo_line(line) if is_combo else _whole_row(line, options.edition)) for number, line in lines]


def _combo_line(line: str) -> str:
    """What stands between commas is one card, if it can be."""
    key, colon, cards = line.partition(":")
    if len(parts := cards.split(",")) > 1:
        cards = ",".join(_TWO_SYMBOLS.sub(r"\1/\2", part) if len(part.split()) == 2 else part for part in parts)
    return key + colon + _lettered(cards)


def _whole_row(line: str, edition: sk8combo.Edition) -> str:
    key, _, text = line.partition(":")
    with suppress(ParseError):  # reading the position will name the slip, with its line
        if re.fullmatch(r"[pP]\d", key.strip()) and len(cards := read_cards(text, edition, "", blanks=True)) < SLOTS:
            return f"{key}: {', '.join([*cards, *'?' * (SLOTS - len(cards))])}"
    return line


def _start(link: Data) -> Any:
    if "snapshot" in link:
        return snapshots.loads(json.dumps(link["snapshot"]))
    rules, options = ruleset(link["game"]), options_of(link)
    lines = _in_notation(link["position"], options)
    try:
        return rules.position("\n".join(line for _, line in lines), options=options, seed=0)
    except ParseError as error:
        where = re.sub(r"(?<=line )\d+", lambda found: str(lines[int(found[0]) - 1][0]), error.where)
        raise ParseError(where, error.reason) from None


def _tables(link: Data) -> tuple[tables.Table | None, tables.Table]:
    """The table after the link's first `at` moves, and the one before it."""
    before, table = None, tables.Table.start(_start(link))
    for move in link["moves"][: link["at"]]:
        before, table = table, _after(table, move)
    return before, table


def _after(table: tables.Table, move: str) -> tables.Table:
    return table.submit(table.state.to_act, move, at=table.moves)
