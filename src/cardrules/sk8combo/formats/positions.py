"""A mid-round state of SK8COMBO from a few lines of notation."""

from collections import Counter

from ..._core.checks import flag, require, whole
from ..._core.wording import difference
from ..._io import words as typed
from ..._io.position_text import PositionText
from ...shuffle import seed_or_secret, shuffled
from .._fast.tokens import shown_to
from ..builder import build_state
from ..phases import PhaseName
from ..pieces.cards import SLOTS, Card
from ..pieces.options import DEFAULT, Options
from ..rounds import player_counts, reseed
from ..state import Match, State
from .card_names import ANY, read_cards
from .notation import read_place

_KEYS = (
    "players",
    "pile",
    "deck",
    "deck size",
    "drawn",
    "fired",
    "to act",
    "dealer",
    "caller",
    "turns",
    "scores",
    "round",
)


def position(text: str, *, options: Options = DEFAULT, seed: int | None = None, manual_shuffles: bool = False) -> State:
    """A checked state from `key: value` lines, with the rest filled in from the seed, or from a secret one.

    `p1: ollie ? ? goat ?` gives a row, and `p1 knows: p1:1 p2:3` what a seat has seen. `pile` (top last) and `deck`
    (top first) give their topmost cards; `deck size` sends the other spare cards under the pile. `drawn: goat` or
    `fired: spy-drone` starts in mid-turn. The other keys are `players`, `to act`, `dealer`, `caller`, `turns`, `scores`
    and `round`.

    >>> position("p1: ollie ollie ollie ? ? \\n pile: goat \\n caller: p2").to_act
    0
    """
    counts = player_counts(options)
    lines = PositionText(text, _KEYS, ["{}", "{} knows"])
    players, tables, seed = lines.players(counts), options._tables, seed_or_secret(seed)

    def given(key: str, count: int | None = None) -> list[Card]:
        line, where = lines.line(key)
        return read_cards(line, options.edition, where, count, blanks=key != "fired") if key in lines else []

    typed_rows = [given(f"p{seat + 1}", SLOTS) or [ANY] * SLOTS for seat in range(players)]
    parts = [*typed_rows, given("drawn", 1), given("pile") + given("fired", 1), given("deck")]
    spare = _spare_cards(options, [card for part in parts for card in part], seed)
    *rows, drawn, pile, deck = ([spare.pop() if c == ANY else tables.codes[c] for c in part] for part in parts)
    size = whole("deck size", lines.number("deck size", len(deck) + len(spare)), len(deck), len(deck) + len(spare))
    deck, pile = deck + spare[: size - len(deck)], spare[size - len(deck) :] + pile
    _mark_known(lines, rows, players)

    require(not (drawn and "fired" in lines), "a card cannot fire while a drawn card is held")
    phase: PhaseName = "drawn" if drawn else "effect" if "fired" in lines else "turn" if deck else "reshuffle"
    mover, dealer, caller, turns = _turn_order(lines, players)
    scores = lines.scores(players)
    number = lines.number("round", 2 if any(scores) else 1)
    state = build_state(
        Match(players, options, None, number, dealer, scores, None, number - 1, 0),
        phase,
        to_act=None if phase == "reshuffle" else mover,
        rows=rows,
        hands=[()] * players,
        drawn=shown_to(drawn[0], mover) if drawn else None,
        peeked=None,
        deck=deck,
        pile=pile,
        turns=turns,
        caller=caller,
    )
    return state if flag("manual_shuffles", manual_shuffles) else reseed(state, seed)


def _spare_cards(options: Options, given: list[Card], seed: int) -> list[int]:
    """The codes of the cards that the position does not name, shuffled."""
    deck, named = Counter(options.edition.deck), Counter(card for card in given if card != ANY)
    require(named <= deck, f"the position has {difference(named.elements(), (named & deck).elements())} (rule S1.1)")
    require(len(given) <= deck.total(), "the position has more cards than the deck (rule S1.1)")
    return list(shuffled(options._tables.coded((deck - named).elements()), seed, -1))


def _mark_known(lines: PositionText, rows: list[list[int]], players: int) -> None:
    for seat in range(players):
        text, where = lines.line(f"p{seat + 1} knows")
        for word in typed.words(text):
            owner, slot = read_place(word, where)
            require(owner < players and slot < SLOTS, f"{where}: there is no place {word} (rule S2.5)")
            rows[owner][slot] = shown_to(rows[owner][slot], seat)


def _turn_order(lines: PositionText, players: int) -> tuple[int, int, int | None, int]:
    """The mover, dealer, caller and turns played. Those left out are made to fit the rest."""
    caller = lines.seat("caller", 0) if "caller" in lines else None
    if "dealer" in lines and "turns" in lines:
        usual = lines.seat("dealer", 0) + lines.number("turns", 0)
    else:
        usual = lines.seat("dealer", 0) if caller is None else caller + 1
    mover = lines.seat("to act", usual % players)
    since_call = 0 if caller is None else (mover - caller) % players
    dealer = lines.seat("dealer", (mover - lines.number("turns", since_call)) % players)
    fewest = (mover - dealer) % players
    return mover, dealer, caller, lines.number("turns", fewest if fewest >= since_call else fewest + players)
