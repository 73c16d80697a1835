"""What happens between the moves of SK8COMBO: a new game, the shuffles and deals, and the end of a round or match."""

from collections.abc import Sequence
from operator import add

from .._core.checks import flag, instance, whole
from .._core.wording import difference, quoted, text_hint
from ..errors import IllegalAction
from ..shuffle import Shuffle, seed_or_secret, shuffled
from ._fast.rows import EMPTY_ROW, FaceUpRow, Rows, filled_from_the_left, known_to_all, turned_up
from ._fast.scoring import ScoredRound, round_result
from ._fast.sieve import Tally, sieve_of
from ._fast.tokens import Tokens, from_reshuffle
from .judging.results import RoundResult
from .phases import DEAL_DUE, TURN_START, Anchoring, DealDue, Over, ReshuffleDue, TurnStart
from .pieces.cards import HAND, PENALTY, SLOTS
from .pieces.options import DEFAULT, Options
from .state import Match, State, replace, replace_in_match


def player_counts(options: Options = DEFAULT) -> range:
    """The numbers of players that the edition allows (S1.2)."""
    edition = instance("options", options, Options).edition
    return range(edition.min_players, edition.max_players + 1)


def checked_players(players: int, options: Options) -> int:
    counts = player_counts(options)
    return whole("players", players, counts[0], counts[-1])


def new_game(
    players: int, *, seed: int | None = None, first: int = 0, options: Options = DEFAULT, manual_shuffles: bool = False
) -> State:
    """A whole match, first dealt by seat `first`. With no seed it draws a secret one."""
    players = checked_players(players, options)
    first = whole("first", first, 0, players - 1)  # S3.1
    seed = seed_or_secret(seed)
    if flag("manual_shuffles", manual_shuffles):
        seed = None
    match = Match(players, options, seed, round=1, dealer=first, scores=(0,) * players)
    rows = (EMPTY_ROW,) * players
    return _shuffle_if_seeded(State(match, DEAL_DUE, to_act=None, rows=rows, deck=(), pile=(), turns=0, caller=None))


def reseed(state: State, seed: int | None = None) -> State:
    """The same position, shuffling by itself from a new seed. A shuffle that is due is made at once."""
    match = replace_in_match(instance("state", state, State)._match, seed=seed_or_secret(seed))
    return _shuffle_if_seeded(replace(state, match=match))


def apply_shuffle(state: State, action: object) -> State:
    """What `apply` does when no seat is to move."""
    if state.is_over:
        raise IllegalAction("S2.1", "The match is over.")
    if type(action) is not Shuffle:
        raise IllegalAction("S2.2", f"A shuffle is due before anything else can happen.{text_hint(action)}")
    tables = state.options._tables
    for card in action.cards:
        if tables.code_of(card) is None:
            raise IllegalAction("S2.3", f"The shuffle holds {quoted(card)}, which is not in this edition's deck.")
    if wrong := difference(action.cards, state.to_shuffle):
        due = "the edition's cards" if type(state._phase) is DealDue else "the pile but for its top card"
        raise IllegalAction("S2.3", f"This shuffle must hold exactly {due}, and it has {wrong}.")
    deck = tables.coded(action.cards)
    return _reshuffle(state, deck, state._phase.then) if type(state._phase) is ReshuffleDue else _deal(state, deck)


def _shuffle_if_seeded(state: State) -> State:
    """A seeded game makes a due shuffle by itself, and any other game waits for it (S2.2)."""
    match, phase = state._match, state._phase
    if match.seed is not None and type(phase) is DealDue:
        return _deal(state, shuffled(match.options._tables.deck, match.seed, match.earlier_shuffles))
    if match.seed is not None and type(phase) is ReshuffleDue:
        return _reshuffle(state, shuffled(sorted(state._pile[:-1]), match.seed, _shuffles_made(match)), phase.then)
    return state


def _shuffles_made(match: Match) -> int:
    """Those of earlier rounds, this round's deal, and its reshuffles."""
    return match.earlier_shuffles + 1 + match.reshuffles


def _deal(state: State, deck: Tokens) -> State:
    players, dealer = state._match.players, state._match.dealer
    hands = tuple([deck[turn : HAND * players : players] for turn in range(players)])  # S3.2
    return replace(state, phase=Anchoring(hands), to_act=dealer, deck=deck[HAND * players :])  # S3.3


def deal_blind(state: State, rows: Rows, deck: Tokens) -> State:
    """Every anchor is down: fill the rows, and start the first turn."""
    dealer, needed = state._match.dealer, (SLOTS - 1) * len(rows)
    rows = filled_from_the_left(rows, deck[:needed], dealer)  # S3.6, S3.7
    return replace(state, phase=TURN_START, to_act=dealer, rows=rows, deck=deck[needed:])  # S4.1


def refill_deck(state: State, then: TurnStart) -> State:
    """A turn is about to start, and the deck is empty."""
    return _shuffle_if_seeded(replace(state, phase=ReshuffleDue(then), to_act=None))  # S4.8


def _reshuffle(state: State, cards: Tokens, then: TurnStart) -> State:
    match = replace_in_match(state._match, reshuffles=state._match.reshuffles + 1)
    deck, top_card = from_reshuffle(cards, match.reshuffles), state._pile[-1]  # S4.8, S11.6
    mover = (match.dealer + state.turns) % match.players  # S4.1
    return replace(state, match=match, phase=then, to_act=mover, deck=deck, pile=(top_card,))


def end_round(state: State) -> State:
    match, options = state._match, state._match.options
    last = score_rows(turned_up(state._rows), state.caller, options)  # S9.1
    scores = add_points(match.scores, last.points)
    if ends_match(scores, match.round, options):
        over = Over(match_winners(scores, last, options))
        match = replace_in_match(match, scores=scores, last=last)
        return replace(state, match=match, phase=over, to_act=None, rows=known_to_all(state._rows))
    dealer = (match.dealer + 1) % match.players if options.dealer_rotates else match.dealer  # S3.1, S3.8
    shuffles = _shuffles_made(match)
    match = replace_in_match(
        match, round=match.round + 1, dealer=dealer, scores=scores, last=last, earlier_shuffles=shuffles, reshuffles=0
    )
    rows = (EMPTY_ROW,) * match.players
    state = replace(state, match=match, phase=DEAL_DUE, to_act=None, rows=rows, deck=(), pile=(), turns=0, caller=None)
    return _shuffle_if_seeded(state)


def score_rows(rows: tuple[FaceUpRow, ...], caller: int | None, options: Options) -> ScoredRound:
    tallies = [*map(sieve_of(options._tables).tally, rows)]  # S7, S8: `judging/scoring.py` says how, in plain code
    landed, points = settle(tallies, caller, options)
    return ScoredRound(rows, caller, landed, points)


def settle(rows: Sequence[Tally], caller: int | None, options: Options) -> tuple[bool | None, tuple[int, ...]]:
    """Whether the drop lands, if one was called, and each seat's points."""
    points = [row.total for row in rows]  # S9.1, S9.4
    if caller is None:
        return None, tuple(points)
    compared = [row.total - row.bonus for row in rows] if options.drop_compares == "cards" else points  # S9.6
    landed = _drop_lands(compared, caller, rows[caller], options)
    points[caller] = callers_points(rows[caller], landed, options)
    return landed, tuple(points)


def _drop_lands(compared: list[int], caller: int, row: Tally, options: Options) -> bool:
    if options.drop_needs_combo and row.bonus == 0:  # S9.7
        return False
    best = max(compared)
    return compared[caller] == best and compared.count(best) == 1  # S9.2, S9.3: strictly above every rival


def callers_points(row: Tally, landed: bool, options: Options) -> int:
    if landed:
        return 2 * row.total  # S9.2
    if options.failed_drop_keeps_bonus:
        return row.bonus + PENALTY  # S9.5
    return PENALTY  # S9.3


def add_points(scores: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(add, scores, points))  # S10.1


def ends_match(scores: Sequence[float], finished_rounds: int, options: Options) -> bool:
    assert options.target is not None
    return max(scores) >= options.target or finished_rounds == options.round_limit  # S10.2, S10.4


def match_winners(scores: Sequence[int], last: ScoredRound, options: Options) -> tuple[int, ...]:
    """Who wins a match that ends with these scores, after this round."""
    tied = contenders(scores, options)
    if len(tied) > 1:  # S10.3
        combos = {seat: best_combo(round_result(last, options._tables), seat, options) for seat in tied}
        tied = [seat for seat in tied if combos[seat] == max(combos.values())]
    return tuple(tied)


def contenders(scores: Sequence[float], options: Options) -> list[int]:
    """The seats that count as level at the top when the match ends."""
    assert options.target is not None
    enough = min(max(scores), options.target) if options.all_past_target_tie else max(scores)  # S10.2, S10.5
    return [seat for seat, score in enumerate(scores) if score >= enough]


def best_combo(last: RoundResult, seat: int, options: Options) -> int:
    """What a seat brings to a tie-break."""
    row, failed = last.readings[seat], seat == last.caller and not last.landed
    if not row.combos or (failed and not options.failed_drop_keeps_bonus):  # S10.3
        return 0
    if options.tie_break == "bonus_and_cards" and not failed:  # S10.6
        return max(combo.bonus + sum(row.slots[slot].value for slot in combo.slots) for combo in row.combos)
    return max(combo.bonus for combo in row.combos)
