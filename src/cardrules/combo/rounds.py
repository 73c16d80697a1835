"""What happens between the turns of Combo: a new game, the deal, and the end of a round and of the match."""

from collections.abc import Sequence

from .._core.checks import flag, instance, whole
from .._core.wording import difference, quoted, text_hint
from ..errors import IllegalAction
from ..shuffle import Shuffle, seed_or_secret, shuffled
from ._fast.hands import EMPTY_HAND, PACKED_DECK, PackedCard, hand_of, pack_cards
from ._fast.lines import EMPTY_LINE
from .pieces.cards import DECK, HAND_SIZES, Card, is_card
from .pieces.options import DEFAULT, Options
from .state import LastRound, Match, State, replace, replace_in_match


def player_counts(options: Options = DEFAULT) -> range:
    """The numbers of players that can play, whatever the options."""
    return range(2, 6)  # C2.1


def new_game(
    players: int, *, seed: int | None = None, first: int = 0, options: Options = DEFAULT, manual_shuffles: bool = False
) -> State:
    """A whole match, started by seat `first`. With no seed it draws a secret one."""
    instance("options", options, Options)
    players = whole("players", players, 2, 5)  # C2.1
    first = whole("first", first, 0, players - 1)  # C2.2
    seed = seed_or_secret(seed)
    if flag("manual_shuffles", manual_shuffles):
        seed = None
    return _start_round(Match(players, options, seed, round=1, starter=first, scores=(0,) * players))


def reseed(state: State, seed: int | None = None) -> State:
    """The same position, shuffling by itself from a new seed. A shuffle that is due is made at once."""
    match = replace_in_match(instance("state", state, State)._match, seed=seed_or_secret(seed))
    return _start_round(match) if state.to_shuffle else replace(state, match=match)


def apply_shuffle(state: State, action: object) -> State:
    """What `apply` does when no seat is to move."""
    if state.is_over:
        raise IllegalAction("C3.1", "The match is over.")
    if type(action) is not Shuffle:
        raise IllegalAction("C3.2", f"A shuffle is due before anything else can happen.{text_hint(action)}")
    for card in action.cards:
        if not is_card(card):
            raise IllegalAction("C3.3", f"The shuffle holds {quoted(card)}, which is not a card of Combo.")
    cards = [Card(card).upright for card in action.cards]  # C1.2
    if wrong := difference(cards, DECK):
        raise IllegalAction("C3.3", f"A shuffle holds exactly the 18 cards, and this one has {wrong}.")
    return _deal(state._match, pack_cards(cards))


def _start_round(match: Match) -> State:
    if match.seed is None:  # C3.2: wait for a shuffle
        return State(match, to_act=None, line=EMPTY_LINE, length=0, hands=(EMPTY_HAND,) * match.players, idle=0)
    return _deal(match, shuffled(PACKED_DECK, match.seed, match.round - 1))


def _deal(match: Match, deck: Sequence[PackedCard]) -> State:
    players, starter = match.players, match.starter
    dealt = deck[: players * HAND_SIZES[players]]  # C2.1: the rest are set aside
    hands = [hand_of(dealt[(seat - starter) % players :: players]) for seat in range(players)]  # C2.3
    return State(match, to_act=starter, line=EMPTY_LINE, length=0, hands=tuple(hands), idle=0)


def end_round(state: State, winner: int | None) -> State:
    """A void round has no winner."""
    match, last = state._match, LastRound(winner=winner, line=state._line)
    scores = tuple([score + (seat == winner) for seat, score in enumerate(match.scores)])  # C8.1, C9.2
    if winners := match_winners(scores, match.options):
        return replace(
            state, match=replace_in_match(match, scores=scores, last=last, winners=winners), to_act=None, idle=0
        )
    starter = _next_starter(match, winner)
    return _start_round(
        replace_in_match(match, round=match.round + 1, starter=starter, scores=scores, last=last)
    )  # C8.3


def _next_starter(match: Match, winner: int | None) -> int:
    if match.options.next_starter == "winner" and winner is not None:  # C8.5
        return winner
    if match.options.next_starter == "same":  # C8.8
        return match.starter
    return (match.starter + 1) % match.players  # C8.4


def match_winners(scores: Sequence[int], options: Options) -> tuple[int, ...]:
    """The seat that has won enough rounds, if there is one."""
    return (scores.index(options.rounds_to_win),) if options.rounds_to_win in scores else ()  # C9.1, C9.3
