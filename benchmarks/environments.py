"""What a PettingZoo step costs, with `last()`."""

from functools import partial
from itertools import count
from random import Random

from cardrules import Ruleset, combo, sk8combo
from cardrules.adapters.pettingzoo import env

from .timing import Work
from .workloads import PLAYERS


def environment_steps(game: Ruleset) -> Work:
    """The matches of `steps`: each from a new seed, with a random action from the mask."""
    table, rand, seeds = env(game, PLAYERS[game.name]), Random(0).random, count()

    def work() -> int:
        done = 0
        while done < 200:
            table.reset(seed=next(seeds))
            for _ in table.agent_iter():
                observation, _, terminated, truncated, _ = table.last()
                if terminated or truncated:
                    table.step(None)
                else:
                    (allowed,) = observation["action_mask"].nonzero()
                    table.step(allowed[int(rand() * len(allowed))])
                    done += 1
        return done

    return work


WORKLOADS = {f"{game.name} environment": partial(environment_steps, game) for game in (combo, sk8combo)}
