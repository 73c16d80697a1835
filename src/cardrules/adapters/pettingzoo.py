"""Any ruleset as a PettingZoo AEC environment. Importing this registers `cardrules/combo-v0` and its sibling."""

import copy
import warnings
from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, Self

from .._core.built_in import GAMES
from .._core.checks import choice, flag, instance, require, whole
from .._core.extras import needs
from .._core.limits import CYCLES
from .._core.wording import quoted
from ..protocol import Ruleset, find_rules
from ..shuffle import derived_seed, seed_or_secret
from ._setup import Setup, build_options

with needs("pettingzoo"):
    import numpy as np
    import pettingzoo  # type: ignore[import-untyped]
    from gymnasium import spaces

__all__ = ["Env", "env"]
__dir__ = __all__.copy

_RENDER_MODES = ("ansi", "human")
_NUMBER, _FLAG = np.dtype(np.float32), np.dtype(np.int8)


def env(
    game: str | Ruleset,
    players: int = 2,
    *,
    first: int = 0,
    max_cycles: int | None = CYCLES,
    render_mode: Literal["ansi", "human"] | None = None,
    recall: bool = True,
    **options: Any,
) -> "Env":
    """An environment whose episode is a whole match, truncated after `max_cycles * players` actions.

    `max_cycles=None` sets no limit here. `pettingzoo.make` reads `None` as the default, and takes -1 for no limit, as
    this does too. With `recall=False`, an agent observes only what is on show, and must remember the rest itself.
    """
    rules = find_rules(game)
    checked = build_options(rules, options, "players", "first", "max_cycles", "render_mode", "recall")
    if render_mode is not None:
        choice("render_mode", render_mode, _RENDER_MODES)
    endless = max_cycles is None or (type(max_cycles) is int and max_cycles == -1)
    limit = None if endless else whole("max_cycles", max_cycles, 1)
    return Env(Setup(rules, players, first, checked), limit, render_mode, flag("recall", recall))


class Env(pettingzoo.AECEnv):  # type: ignore[misc]
    """What `env` returns. It has no wrapper, so an illegal action raises, and leaves the game as it was."""

    def __init__(self, setup: Setup, max_cycles: int | None, render_mode: str | None, recall: bool) -> None:
        super().__init__()
        self._setup, self._recall = setup, recall
        self._state: Any = None
        self._next_seed: int | None = None
        self._steps = 0
        self.max_cycles, self.render_mode = max_cycles, render_mode
        self.metadata = {
            "name": f"cardrules_{setup.rules.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.action_spaces = {agent: spaces.Discrete(len(setup.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (setup.layout.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(setup.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (setup.players * setup.layout.size,), np.float32)

    @property
    def actions(self) -> tuple[Any, ...]:
        """The ruleset's `action_table`: the action of each id."""
        return self._setup.actions

    @property
    def blocks(self) -> dict[str, slice]:
        """Where each block of `features` lies in an observation."""
        return dict(self._setup.layout.places)

    @property
    def game_state(self) -> Any:
        """The ruleset's own state, with every secret. It is not for an agent's eyes."""
        self._require_reset()
        return self._state

    def view(self, agent: str) -> Any:
        """The view from which this agent's observation is made."""
        seat = self.possible_agents.index(choice("agent", agent, self.possible_agents))
        return self._setup.rules.view(self.game_state, seat, recall=self._recall)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[choice("agent", agent, self.possible_agents)]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[choice("agent", agent, self.possible_agents)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the match that `new_game` gives this seed. One seed also fixes the later resets that have none.

        `options={"state": state}` starts from that position instead. It keeps its own seed, if it has one. PettingZoo
        requires that other keys be tolerated. The game's options are given to `env`.
        """
        setup, seed = self._setup, seed_or_secret(self._next_seed if seed is None else seed)
        if isinstance(options, Mapping) and options.get("state") is not None:
            self._state = self._resumed(options["state"], seed)
        else:
            self._state = setup.rules.new_game(setup.players, seed=seed, first=setup.first, options=setup.options)
        self._next_seed, self._steps = derived_seed(b"episode", seed), 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._state.to_act]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._show()

    def observe(self, agent: str) -> dict[str, Any]:
        setup, view = self._setup, self.view(agent)
        mask = bytearray(len(setup.actions))
        if not self._is_cut_off():
            for number in setup.ids(view.legal_actions):
                mask[number] = 1
        return {"observation": np.frombuffer(setup.numbers(view), _NUMBER), "action_mask": np.frombuffer(mask, _FLAG)}

    def state(self) -> "np.ndarray[Any, np.dtype[np.float32]]":
        """What every seat knows, for centralised training: the observations with recall, by seat and end to end."""
        setup, state = self._setup, self.game_state
        numbers = (setup.numbers(setup.rules.view(state, seat)) for seat in range(setup.players))
        return np.frombuffer(bytearray().join(numbers), _NUMBER)

    def step(self, action: "int | np.integer[Any] | None") -> None:
        setup, state = self._setup, self.game_state
        require(self.agents, "the episode is over and every agent has left; call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            require(action is None, f"{agent} has finished, so its action must be None, not {quoted(action)}")
            self._was_dead_step(None)
            return
        self._state = state = setup.rules.apply(state, setup.action(action))
        self._steps += 1
        if state.to_act is not None:
            self.agent_selection = self.agents[state.to_act]
        if state.is_over or self._is_cut_off():  # until then, every reward is 0
            self.rewards = dict(zip(self.agents, setup.rewards(state), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, state.is_over)
            self.truncations = dict.fromkeys(self.agents, not state.is_over)
        self._show()

    def last(self, observe: bool = True) -> Any:
        self._require_reset()
        require(self.agents, "the episode is over and every agent has left; call reset")
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._require_reset()
        return super().agent_iter(max_iter)

    def render(self) -> str | None:
        """The table as a spectator sees it, which every seat may be shown: returned as `ansi`, printed for `human`."""
        if self.render_mode is None:
            warnings.warn('there is nothing to render with: make the environment with render_mode="ansi"', stacklevel=2)
            return None
        text = str(self._setup.rules.view(self.game_state, None))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this wherever there is a `render`."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # a shallow copy would share its rewards and agents with the original

    def _resumed(self, state: Any, seed: int) -> Any:
        setup, what = self._setup, 'options["state"]'
        instance(what, state, setup.rules.State)
        require(state.players == setup.players, f"{what} has {state.players} players, and not {setup.players}")
        require(state.options == setup.options, f"{what} has other options than the environment; give them to env")
        require(not state.is_over, f"{what} is a match that is over")
        return setup.rules.reseed(state, seed) if state.seed is None else state

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _is_cut_off(self) -> bool:
        spent = self.max_cycles is not None and self._steps >= self.max_cycles * self._setup.players
        return spent and not self._state.is_over

    def _require_reset(self) -> None:
        require(self._state is not None, "the environment has no game yet; call reset first")


for _name in GAMES:
    # `make(max_cycles=-1)` turns the limit off by not passing it, so the default is the registry's, not the factory's.
    pettingzoo.register("aec", f"cardrules/{_name}-v0", partial(env, _name, max_cycles=None), max_cycles=CYCLES)
