"""A mid-round state of Combo from a few lines of notation."""

from ..._core.checks import flag, instance, require
from ..._io import words as typed
from ..._io.position_text import PositionText
from ...shuffle import seed_or_secret, shuffled
from ..builder import build_state
from ..pieces.cards import HAND_SIZES, Card, spare_cards
from ..pieces.options import DEFAULT, Options
from ..rounds import player_counts
from ..state import Match, State
from .notation import read_cards

_KEYS = ("players", "line", "to act", "starter", "scores", "round", "idle")


def position(text: str, *, options: Options = DEFAULT, seed: int | None = None, manual_shuffles: bool = False) -> State:
    """A checked state from `key: value` lines, with the rest filled in from the seed, or from a secret one.

    `line` has the line. `p1: H W` puts those cards in a hand, with others as needed; `p1: only H W` and `p1: none` give
    the whole hand. The other keys are `players`, `to act`, `starter`, `scores`, `round` and `idle`.

    >>> state = position("line: H HC W HT \\n p1: HS")
    >>> Card.HS in state.hand
    True
    """
    instance("options", options, Options)
    lines = PositionText(text, _KEYS, ["{}"])
    seed = seed_or_secret(seed)
    players = lines.players(player_counts(options))
    line = read_cards(*lines.line("line"))
    first_turns = len(line) if len(line) < players else 0
    mover = lines.seat("to act", (lines.seat("starter", 0) + first_turns) % players if "starter" in lines else 0)
    starter = lines.seat("starter", (mover - first_turns) % players)

    hands, open_seats = _read_hands(lines, players)
    spare = list(shuffled(spare_cards([*line, *(card for hand in hands for card in hand)], "the position"), seed, -1))
    for _ in range(players * HAND_SIZES[players] - len(line) - sum(map(len, hands))):
        require(open_seats, "the hands are given whole, but they and the line are short of the cards dealt (rule C2.1)")
        # The smallest hand, and of those the next to move: so first turns come out right.
        seat = min(open_seats, key=lambda seat: (len(hands[seat]), (seat - mover) % players))
        hands[seat].append(spare.pop())

    scores = lines.scores(players)
    own_seed = None if flag("manual_shuffles", manual_shuffles) else seed
    match = Match(players, options, own_seed, lines.number("round", sum(scores) + 1), starter, scores)
    return build_state(match, line, hands, mover, lines.number("idle", 0))


def _read_hands(lines: PositionText, players: int) -> tuple[list[list[Card]], list[int]]:
    """The cards given for each hand, and the seats whose hands may be filled."""
    hands, open_seats = [], []
    for seat in range(players):
        text, where = lines.line(f"p{seat + 1}")
        words = typed.words(text.lower())
        if words == ["none"] or words[:1] == ["only"]:
            text = " ".join(words[1:])
        else:
            open_seats.append(seat)
        hands.append(list(read_cards(text, where)))
    return hands, open_seats
