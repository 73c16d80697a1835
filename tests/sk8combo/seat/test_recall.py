"""What a view remembers (S11.5 to S11.7), against an observer who has only the seat's events."""

from collections import Counter

import attrs
from hypothesis import given, settings

from cardrules import sk8combo as sk8
from tests.oracles.games import games
from tests.oracles.tracker import Tracker
from tests.oracles.twins import random_game, steps_of

TIGHT = sk8.Edition(
    name="Tight",
    min_players=2,
    max_players=2,
    target=999,
    tricks=[sk8.Trick("a", 4), sk8.Trick("b", 3)],
    specials=sk8.Specials(2, 4),
)


def trace(piece):
    if piece is None:
        return None
    return sk8.Trace(public=True) if piece.public else sk8.Trace(piece.origin, tuple(sorted(piece.seen_by)))


def check_view(view, tracker):
    assert view.rows == tuple(tuple(piece and piece.card for piece in row) for row in tracker.rows)
    assert (view.hand, view.drawn) == (tracker.hand, tracker.drawn and tracker.drawn.card)
    assert (list(view.pile), view.pile_size, view.deck_size) == (tracker.pile, len(tracker.pile), len(tracker.deck))
    memory = view.memory
    assert memory.rows == tuple(tuple(map(trace, row)) for row in tracker.rows)
    assert memory.drawn == trace(tracker.drawn)
    assert list(memory.under_deck) == [(*piece.seen_by, piece.card) for piece in tracker.deck if piece.seen_by]
    assert {piece.origin for piece in tracker.deck} <= {memory.reshuffles}
    assert {pool.origin: Counter(pool.cards) for pool in memory.pools} == {
        n: +p for n, p in tracker.pools.items() if +p
    }


def test_s11_5_s11_6_the_view_places_exactly_what_the_observer_can():
    met = Counter()

    def follow(game):
        players, options, seat, seed = game
        tracker = Tracker(players, options.edition)
        for before, move, after in steps_of(sk8, players, options, random_game(sk8, players, options, seed, 150)):
            tracker.tell(sk8.events(before, move, seat))
            check_view(view := sk8.view(after, seat), tracker)
            met["a rival draws a card that the seat put under"] += bool(view.drawn) and seat != view.to_act
            met["three pools at once"] += len(view.memory.pools) > 2
            met["a known card is switched"] += isinstance(move, sk8.Switch) and bool(view.rows[move.seat][move.slot])
            met["a spectator knows a card"] += seat is None and any(map(any, view.rows)) and not view.is_over

    settings(max_examples=40)(given(games(sk8))(follow))()
    for seed, seat in enumerate([0, 1, None]):  # a tight deck, so that each of the four cases is sure to come up
        follow((2, sk8.Options(TIGHT), seat, seed))
    assert len(+met) == 4, met


@settings(max_examples=30)
@given(games(sk8))
def test_s11_7_without_recall_only_what_is_on_show(game):
    players, options, seat, seed = game
    peek = None
    for before, move, after in steps_of(sk8, players, options, random_game(sk8, players, options, seed, 100)):
        if before.phase != "reshuffle":
            peek = move if isinstance(move, sk8.Peek) and before.to_act == seat and after.phase != "deal" else None
        rows = [[None] * 5 for _ in range(players)]
        if peek:
            rows[peek.seat][peek.slot] = after.rows[peek.seat][peek.slot]
        assert sk8.view(after, seat, recall=False) == attrs.evolve(
            sk8.view(after, seat),
            rows=after.rows if after.is_over else tuple(map(tuple, rows)),
            pile=after.pile[-1:],
            drawn=after.drawn if seat == after.to_act else None,
            memory=None,
        )
