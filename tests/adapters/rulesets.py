"""Editions and options that the adapters are tried with, and rulesets that are plain objects, as others' would be."""

from pathlib import Path
from typing import ClassVar

import attrs

import cardrules
from cardrules import IllegalAction, Shuffle, shuffled, sk8combo

SMALL = sk8combo.Edition(
    name="Small, (1) = 2",
    min_players=2,
    max_players=3,
    target=60,
    tricks=(sk8combo.Trick("Ollie", 5), sk8combo.Trick("Manual", 4), sk8combo.Trick("Kickflip", 3)),
    specials=sk8combo.Specials(spy_drone=3, switch_up=3, wipeout=1, goat=1),
)
SMALL_TOML = """
format = 1
name = "Small, (1) = 2"
min_players = 2
max_players = 3
target = 60
tricks = [{ name = "Ollie", copies = 5 }, { name = "Manual", copies = 4 }, { name = "Kickflip", copies = 3 }]
specials = { spy_drone = 3, switch_up = 3, wipeout = 1, goat = 1 }
"""
PARK_FILE = Path(sk8combo.__file__).with_name("park-edition.toml")
PARK = sk8combo.load_edition(PARK_FILE)
READINGS = {
    "drop_compares": "cards",
    "drop_needs_combo": True,
    "all_past_target_tie": True,
    "tie_break": "bonus_and_cards",
}
UNUSUAL = [  # short matches
    ("combo", {"next_starter": "same", "rounds_to_win": 2}),
    ("sk8combo", {"edition": PARK, "round_limit": 2, **READINGS}),
    ("sk8combo", {"edition": attrs.evolve(PARK, stacking="all"), "round_limit": 1}),
]
TABLES = [
    (name, players) for name in ("combo", "sk8combo") for players in cardrules.ruleset(name).player_counts()
]  # fmt: skip


class Stacked:
    """A built-in game whose shuffles are the ones given, in turn."""

    def __init__(self, rules, shuffles):
        self.rules, self.shuffles = rules, iter(shuffles)

    def __getattr__(self, name):
        return getattr(self.rules, name)

    def new_game(self, players, *, seed=None, manual_shuffles=False, **rest):
        state = self.rules.new_game(players, manual_shuffles=True, **rest)
        return state if manual_shuffles else self._dealt(state)

    def apply(self, state, action):
        return self._dealt(self.rules.apply(state, action))

    def _dealt(self, state):
        return self.rules.apply(state, next(self.shuffles)) if state.to_shuffle else state


@attrs.frozen
class GuessOptions:
    cards: tuple[str, ...] = ("a", "b", "c")
    motto: str = "luck"


@attrs.frozen
class Guess:
    """Both the state and the view. A view has `seat`, and `None` for a card that it does not know."""

    game: ClassVar[str] = "guess"
    options: GuessOptions
    hands: tuple[str | None, ...] = ()
    to_act: int | None = None
    winners: tuple[int, ...] = ()
    seat: int | None = None
    legal_actions: tuple[str, ...] = ()
    players: int = 2

    @property
    def is_over(self):
        return bool(self.winners)

    @property
    def to_shuffle(self):
        return () if self.hands else self.options.cards


@attrs.frozen
class GuessRules:
    """Each of two players holds a card, and they take turns to guess the other's. A right guess wins."""

    name: str = "guess"
    Options, State, View, event_types = GuessOptions, Guess, Guess, (str,)
    parse_action = opening_events = reseed = check_state = None  # no adapter calls these

    def player_counts(self, options):
        return range(2, 3)

    def new_game(self, players, *, seed=None, first=0, options, manual_shuffles=False):
        state = Guess(options)
        return state if manual_shuffles else self.apply(state, Shuffle(shuffled(options.cards, seed, 0)))

    def action_table(self, state):
        return state.options.cards

    def legal_actions(self, state):
        return () if state.to_act is None else tuple(c for c in state.options.cards if c != state.hands[state.to_act])

    def apply(self, state, action):
        if state.to_shuffle:
            return attrs.evolve(state, hands=action.cards[:2], to_act=0)
        if action not in self.legal_actions(state):
            raise IllegalAction("G1", "Nobody guesses their own card.")
        if action == state.hands[1 - state.to_act]:
            return attrs.evolve(state, to_act=None, winners=(state.to_act,))
        return attrs.evolve(state, to_act=1 - state.to_act)

    def view(self, state, seat, *, recall=True):
        hands = tuple(card if owner == seat else None for owner, card in enumerate(state.hands))
        actions = self.legal_actions(state) if seat == state.to_act else ()
        return attrs.evolve(state, hands=hands, seat=seat, legal_actions=actions)

    def features(self, view):
        return {"card": [float(card in view.hands) for card in view.options.cards]}

    def events(self, state, action, seat):
        return (f"You hold {self.view(self.apply(state, action), seat).hands}." if state.to_shuffle else action,)

    def sample_state(self, view, seed, *, manual_shuffles=False):
        other = shuffled([card for card in view.options.cards if card not in view.hands], seed, 0)[0]
        return attrs.evolve(view, hands=tuple(card or other for card in view.hands), seat=None, legal_actions=())
