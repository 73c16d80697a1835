"""Any ruleset as a PettingZoo AEC environment. Importing this registers `cardrules/combo-v0` and its sibling."""

import copy
from functools import partial
from typing import Any, Literal, Self

from .._core.checks import choice, require, whole
from .._core.extras import needs
from .._core.wording import nearest, quoted
from ..errors import InvalidArgument
from ..protocol import BUILT_IN, Ruleset, find_rules
from ..shuffle import derived_seed, seed_or_secret
from ._setup import Setup, build_options

with needs("pettingzoo"):
    import numpy as np
    import pettingzoo  # type: ignore[import-untyped]
    from gymnasium import spaces

__all__ = ["Env", "env"]

_MAX_CYCLES = 2_000
_RENDER_MODES = ("ansi", "human")


def env(
    game: str | Ruleset,
    players: int = 2,
    *,
    first: int = 0,
    max_cycles: int | None = _MAX_CYCLES,
    render_mode: Literal["ansi", "human"] | None = None,
    **options: Any,
) -> "Env":
    """An environment whose episode is a whole match, truncated after `max_cycles * players` actions."""
    rules = find_rules(game)
    checked = build_options(rules, options, "players", "first", "max_cycles", "render_mode")
    if render_mode is not None:
        choice("render_mode", render_mode, _RENDER_MODES)
    limit = None if max_cycles is None else whole("max_cycles", max_cycles, 1)
    return Env(Setup(rules, players, first, checked), limit, render_mode)


class Env(pettingzoo.AECEnv):  # type: ignore[misc]
    """What `env` returns. It has no wrapper, so an illegal action raises, and leaves the game as it was."""

    def __init__(self, setup: Setup, max_cycles: int | None, render_mode: str | None) -> None:
        super().__init__()
        self._setup = setup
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
                observation=spaces.Box(0, 1, (setup.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(setup.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def actions(self) -> tuple[Any, ...]:
        """The ruleset's `action_table`: the action of each id."""
        return self._setup.actions

    @property
    def blocks(self) -> dict[str, slice]:
        """Where each block of `features` lies in an observation."""
        return dict(self._setup.blocks)

    @property
    def game_state(self) -> Any:
        """The ruleset's own state, with every secret. It is not for an agent's eyes."""
        self._require_reset()
        return self._state

    def view(self, agent: str) -> Any:
        """The view from which this agent's observation is made."""
        return self._setup.rules.view(self.game_state, self._seat(agent))

    def observation_space(self, agent: str) -> spaces.Dict:
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the match that `new_game` gives this seed. One seed also fixes the later resets that have none.

        PettingZoo requires that `options` be tolerated. The game's options are given to `env`.
        """
        setup, seed = self._setup, seed_or_secret(self._next_seed if seed is None else seed)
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
        view = self.view(agent)
        mask = np.zeros(len(self.actions), np.int8)
        if not self._is_cut_off():
            mask[self._setup.ids(view.legal_actions)] = 1
        return {"observation": np.array(self._setup.numbers(view), np.float32), "action_mask": mask}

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
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.agents, setup.rewards(state), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self.truncations = dict.fromkeys(self.agents, self._is_cut_off())
        if state.to_act is not None:
            self.agent_selection = self.agents[state.to_act]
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
        require(self.render_mode, 'there is nothing to render with: make the environment with render_mode="ansi"')
        text = str(self._setup.rules.view(self.game_state, None))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this wherever there is a `render`."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # a shallow copy would share its rewards and agents with the original

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _is_cut_off(self) -> bool:
        spent = self.max_cycles is not None and self._steps >= self.max_cycles * self._setup.players
        return spent and not self._state.is_over

    def _require_reset(self) -> None:
        require(self._state is not None, "the environment has no game yet; call reset first")

    def _seat(self, agent: str) -> int:
        if not (isinstance(agent, str) and agent in self.possible_agents):
            raise InvalidArgument(f"there is no agent {quoted(agent)}; {nearest(agent, self.possible_agents)}")
        return self.possible_agents.index(agent)


for _name in BUILT_IN:
    # `make(max_cycles=-1)` turns the limit off by not passing it, so the default is the registry's, not the factory's.
    pettingzoo.register("aec", f"cardrules/{_name}-v0", partial(env, _name, max_cycles=None), max_cycles=_MAX_CYCLES)
