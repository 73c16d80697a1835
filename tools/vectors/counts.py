"""Move counts: how many legal sequences of each length lead on from a few fixed deals."""

import json
import subprocess

from cardrules import combo, sk8combo
from cardrules.conformance.library import GAMES, State
from tools.vectors.files import path, start_of
from tools.vectors.lean import built_model

_WIDEST = 100_000  # sequences; a count above this is the last of its list
_NEAR_CHAIN = "shuffle H HC HS W HT C S T D HD CS CT CD ST SD TD W W"
_FIRST_PLAYS = ["play H left", "play CH right", "play HS right", "play W right"]
_HANDS = "ollie spy-drone goat ollie wipeout switch-up"
_BLIND = "spy-drone manual manual switch-up kickflip wipeout ollie hardflip"


def _sk8combo_shuffle(top: str) -> str:
    rest = list(sk8combo.HOUSE.deck)
    for card in top.split():
        rest.remove(card)
    return " ".join(["shuffle", top, *rest])


_DEALT = _sk8combo_shuffle(f"{_HANDS} {_BLIND} switch-up spy-drone")
_STARTS = [
    ("combo", 2, {}, [str(combo.Shuffle(combo.DECK))]),
    ("combo", 3, {}, [_NEAR_CHAIN]),
    ("combo", 5, {}, [_NEAR_CHAIN]),
    ("combo", 4, {}, [_NEAR_CHAIN, *_FIRST_PLAYS]),
    ("combo", 4, {"chains_cross_lanes": False, "stall_limit": 3}, [_NEAR_CHAIN, *_FIRST_PLAYS]),
    ("sk8combo", 2, {}, [_DEALT]),
    ("sk8combo", 2, {}, [_DEALT, "anchor goat 3", "anchor ollie 1"]),
    ("sk8combo", 3, {"turn_limit": 3}, [_DEALT, "anchor ollie 1", "anchor wipeout 5", "anchor goat 3"]),
]


def by_model() -> list[dict]:
    """A count may take longer than a port is given, so this does not go through the runner."""
    model, entries = built_model(), []
    for game, players, options, moves in _STARTS:
        setup, counts = {"game": game, "players": players, "first": 0, "options": options}, []
        while not counts or 0 < counts[-1] <= _WIDEST:
            requests = "".join(f"{json.dumps(request)}\n" for request in (setup, *moves, {"count": len(counts) + 1}))
            *answers, last = subprocess.check_output([model], input=requests, encoding="utf-8").splitlines()
            assert all("state" in json.loads(answer) for answer in answers), moves
            counts.append(json.loads(last)["count"])
        entries.append({"setup": setup, "moves": moves, "counts": counts})
    return entries


def by_library(entry: dict, depth: int) -> list[int]:
    state, counts = start_of(entry["setup"]), [0] * depth
    rules = GAMES[state.game]
    for move in entry["moves"]:
        state = rules.apply(state, rules.parse_action(state, move))

    def visit(state: State, made: int) -> None:
        legal = rules.legal_actions(state)
        counts[made] += len(legal)
        for action in legal if made + 1 < depth else ():
            visit(rules.apply(state, action), made + 1)

    visit(state, 0)
    return counts


def load() -> list[dict]:
    return json.loads(path("counts").read_text(encoding="utf-8"))


def save(entries: list[dict]) -> None:
    path("counts").write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n", "utf-8", newline="\n")
