"""From a view of SK8COMBO back to a state that could lie behind it."""

from collections import Counter

from ..._core.checks import flag, instance, require, whole
from ..._core.refusals import refusal
from ...errors import IllegalAction
from ...shuffle import Shuffle, derived_seed, shuffled
from ..builder import build_state, last_round, marked_deck
from ..pieces.actions import Action
from ..pieces.cards import HAND, SLOTS, Card
from ..rounds import checked_players, reseed
from ..rules import apply
from ..state import Match, State
from .memory import Memory, Pool, Trace, marks_of
from .views import View, is_filled


def sample_state(view: View, seed: int, *, manual_shuffles: bool = False) -> State:
    """A state that gives this view, with each unknown card dealt fairly from its pool.

    It depends on the view and the seed alone. A view without recall does not say who has seen what, so in its sample
    each seat knows only what the view implies.
    """
    options = instance("view", view, View).options
    players, tables = checked_players(view.players, options), options._tables
    shaped = [len(row) for row in view.rows] == [SLOTS] * players == [SLOTS] * len(view.anchor_slots)
    require(shaped, f"each player must have a row of {SLOTS} slots (rule S2.5)")
    memory = view.memory or implied_memory(view)
    require([len(row) for row in memory.rows] == [SLOTS] * players, "each slot must have a place in the memory")
    own_seed = derived_seed(b"sample", seed)
    pools = {
        pool.origin: list(shuffled(tables.coded(pool.cards), own_seed, -number))
        for number, pool in enumerate(memory.pools, 1)
    }

    def deal(origin: int, count: int) -> list[int]:
        left = pools.get(origin, [])
        require(0 <= count <= len(left), "the view's unknown cards do not match its pools (rule S11.6)")
        dealt = left[:count]
        del left[:count]
        return dealt

    def code(card: Card | None, origin: int) -> int:
        return deal(origin, 1)[0] if card is None else tables.coded([card])[0]

    def token(card: Card | None, trace: Trace | None) -> int | None:
        return None if trace is None else code(card, trace.origin) | marks_of(trace, players)

    def hand(seat: int) -> tuple[int, ...]:
        if view.phase != "anchor" or view.anchor_slots[seat] is not None:
            return ()
        return tables.coded(view.hand) if seat == view.seat else tuple(deal(0, HAND))

    shown = view.last_round
    last = None if shown is None else last_round(shown.rows, shown.caller, players, options)
    match = Match(players, options, None, view.round, view.dealer, view.scores, last, view.round - 1, memory.reshuffles)
    deck = deal(memory.reshuffles, view.deck_size - len(memory.under_deck))
    deck += [code(card, 0) for _, card in memory.under_deck]
    state = build_state(
        match,
        view.phase,
        to_act=view.to_act,
        rows=[list(map(token, cards, traces)) for cards, traces in zip(view.rows, memory.rows, strict=True)],
        hands=list(map(hand, range(players))),
        drawn=token(view.drawn, memory.drawn),
        peeked=view.peeked,
        deck=marked_deck(match, deck, [seat for seat, _ in memory.under_deck]),
        pile=[*deal(0, view.pile_size - len(view.pile)), *tables.coded(view.pile)],
        turns=view.turns,
        caller=view.caller,
    )
    return state if flag("manual_shuffles", manual_shuffles) else reseed(state, own_seed)


def why_not(view: View, action: Action | Shuffle) -> IllegalAction | None:
    """The refusal that `apply` would raise, or `None` if it would accept the action. The view must be the mover's."""
    if isinstance(action, Shuffle) and isinstance(view, View):
        require(view.memory or view.phase != "reshuffle", "a view without recall cannot judge a shuffle of the pile")
    return refusal(view, action, sample_state, apply)


def implied_memory(view: View) -> Memory:
    """The least that the seats can know, given a view without recall. Every card not on show is in one pool."""
    players, unknown = view.players, Trace(public=view.is_over)
    traces = [[unknown if is_filled(view, seat, slot) else None for slot in range(SLOTS)] for seat in range(players)]
    under_deck: list[tuple[int, None]] = []
    for seat in ((view.dealer + turn) % players for turn in range(players)):
        if (slot := view.anchor_slots[seat]) is not None:
            traces[seat][whole("an anchor's slot", slot, 0, SLOTS - 1)] = Trace(seen_by=(seat,))
            under_deck += [(seat, None)] * (HAND - 1)
    mover = (view.dealer + view.turns) % players
    if view.peeked is not None:
        owner = whole("the seat peeked at", view.peeked[0], 0, players - 1)
        traces[owner][whole("its slot", view.peeked[1], 0, SLOTS - 1)] = Trace(seen_by=((mover - 1) % players,))
    on_show = Counter([*sum(view.rows, ()), *view.hand, view.drawn, *view.pile])
    unseen = Counter[Card | None](view.options.edition.deck) - on_show
    pool = Pool(0, tuple(card for card in unseen.elements() if card))
    drawn = Trace(seen_by=(mover,)) if view.phase == "drawn" else None
    return Memory(tuple(map(tuple, traces)), drawn, tuple(under_deck), 0, (pool,))
