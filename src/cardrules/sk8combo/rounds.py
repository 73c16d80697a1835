"""How a match of SK8COMBO starts, shuffles, deals and scores: all that happens between the players' moves."""

from collections.abc import Sequence
from operator import add

import attrs

from .._checks import flag, instance, whole
from .._wording import difference, quoted
from ..errors import IllegalAction
from ..shuffle import Shuffle, seed_or_secret, shuffled
from ._tokens import CODE, ORIGIN_SHIFT, PUBLIC
from .cards import HAND, SLOTS
from .options import DEFAULT, Options
from .phases import DEAL_DUE, TURN_START, Anchoring, DealDue, Over, ReshuffleDue, TurnStart
from .scoring import match_winners, settle_round
from .state import Match, State, Table, Tokens


def player_counts(options: Options = DEFAULT) -> range:
    """The numbers of players that the edition allows (S1.2)."""
    edition = instance("options", options, Options).edition
    return range(edition.min_players, edition.max_players + 1)


def new_game(
    players: int, *, seed: int | None = None, first: int = 0, options: Options = DEFAULT, manual_shuffles: bool = False
) -> State:
    """A whole match, first dealt by seat `first`. With no seed it draws a secret one."""
    counts = player_counts(options)
    players = whole("players", players, counts[0], counts[-1])
    first = whole("first", first, 0, players - 1)  # S3.1
    seed = seed_or_secret(seed)
    if flag("manual_shuffles", manual_shuffles):
        seed = None
    return _start_round(Match(players, options, seed, 1, first, (0,) * players, None, 0, 0))


def reseed(state: State, seed: int | None = None) -> State:
    """The same position, shuffling by itself from a new seed. A shuffle that is due is made at once."""
    match = attrs.evolve(instance("state", state, State)._match, seed=seed_or_secret(seed))
    if type(state._phase) is DealDue:
        return _start_round(match)
    state = attrs.evolve(state, match=match)
    return reshuffle_if_seeded(state) if type(state._phase) is ReshuffleDue else state


def apply_shuffle(state: State, action: object) -> State:
    """What `apply` does when no seat is to move."""
    if state.is_over:
        raise IllegalAction("S2.1", "The match is over.")
    if type(action) is not Shuffle:
        raise IllegalAction("S2.2", "A shuffle is due before anything else can happen.")
    tables = state.options.edition._tables
    for card in action.cards:
        if not (isinstance(card, str) and card in tables.codes):
            raise IllegalAction("S2.3", f"The shuffle holds {quoted(card)}, which is not in this edition's deck.")
    dealing = type(state._phase) is DealDue
    if wrong := difference(action.cards, state.to_shuffle):
        due = "the edition's cards" if dealing else "the pile but for its top card"
        raise IllegalAction("S2.3", f"This shuffle must hold exactly {due}, and it has {wrong}.")
    order = tables.coded(action.cards)
    return _deal(state._match, order) if dealing else _reshuffle(state, order)


def _start_round(match: Match) -> State:
    if match.seed is None:
        return State(match, DEAL_DUE, None, ((), (), (), 0, None))  # S2.2
    return _deal(match, shuffled(match.options.edition._tables.deck, match.seed, match.earlier_shuffles))


def _deal(match: Match, order: Tokens) -> State:
    players, dealt = match.players, HAND * match.players
    hands: tuple[Tokens, ...] = ()
    for turn in range(players):
        hands += (order[turn:dealt:players],)  # S3.2
    return State(match, Anchoring((), hands), match.dealer, ((), order[dealt:], (), 0, None))


def deal_blind(match: Match, anchors: Sequence[tuple[int, int]], deck: Tokens) -> State:
    """Fill the rows round the anchors, which are listed from the dealer, and start the first turn."""
    players, dealer, dealt = match.players, match.dealer, (SLOTS - 1) * match.players  # S3.6
    rows: list[int] = []
    for seat in range(players):
        turn = (seat - dealer) % players
        slot, anchor = anchors[turn]
        rows += deck[turn:dealt:players]  # S3.7
        rows.insert(seat * SLOTS + slot, anchor)
    return State(match, TURN_START, dealer, (tuple(rows), deck[dealt:], (), 0, None))  # S4.1


def reshuffle_if_seeded(due: State) -> State:
    match = due._match
    if match.seed is None:
        return due  # S2.2
    number = match.earlier_shuffles + 1 + match.reshuffles
    return _reshuffle(due, shuffled(sorted(due._pile[:-1]), match.seed, number))


def _reshuffle(due: State, order: Tokens) -> State:
    assert type(due._phase) is ReshuffleDue
    match = attrs.evolve(due._match, reshuffles=due._match.reshuffles + 1)
    rows, _, pile, turns, caller = due._table
    deck = tuple([code | match.reshuffles << ORIGIN_SHIFT for code in order])  # S4.8, S11.6
    mover = (match.dealer + turns) % match.players
    return State(match, TurnStart(due._phase.peeked), mover, (rows, deck, pile[-1:], turns, caller))


def score_round(match: Match, table: Table) -> State:
    players, options, dealer = match.players, match.options, match.dealer
    rows, deck, pile, turns, caller = table
    codes = bytes([token & CODE for token in rows])
    tallies = options.edition._tables.tally_rows(codes)
    points, top_combos, _ = settle_round(tallies, caller, options.failed_drop_keeps_bonus)
    scores = tuple(map(add, match.scores, points))  # S10.1
    last = (codes, caller)
    if options._ends_match(scores, match.round):
        match = Match(
            players, options, match.seed, match.round, dealer, scores, last, match.earlier_shuffles, match.reshuffles
        )
        face_up = tuple([code | PUBLIC for code in codes])  # S9.1
        return State(match, Over(match_winners(scores, top_combos)), None, (face_up, deck, pile, turns, caller))
    if options.dealer_rotates:  # S3.1, S3.8
        dealer = (dealer + 1) % players
    shuffles = match.earlier_shuffles + 1 + match.reshuffles
    return _start_round(Match(players, options, match.seed, match.round + 1, dealer, scores, last, shuffles, 0))
