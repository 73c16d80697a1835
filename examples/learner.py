"""A small network learns two-player SK8COMBO by playing itself, and then plays whole matches against a random player.

It needs the `batch` extra. The method is REINFORCE with Adam, in plain NumPy, on matches of one round.
"""

import sys
import time

import numpy as np

from cardrules import sk8combo
from cardrules.batch import sk8combo as many

GAMES, STEPS, HIDDEN, RATE, DISCOUNT = 512, 48, 64, 0.003, 0.98


class Network:
    def __init__(self, features, actions, rng):
        shapes = [(features, HIDDEN), (HIDDEN, actions)]
        self.weights = [0.05 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self.means, self.squares = [0, 0], [0, 0]

    def policy(self, observation, mask):
        """The hidden layer, and the chance of each action."""
        hidden = np.maximum(observation @ self.weights[0], 0)
        logits = np.where(mask, hidden @ self.weights[1], np.float32(-1e9))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def learn(self, experience):
        """Makes each action likelier or less likely, by what its mover went on to gain."""
        gradients = [0, 0]
        for observation, hidden, chances, ids, gains in experience:
            push = -chances * gains[:, None]
            push[np.arange(len(ids)), ids] += gains
            gradients[0] += observation.T @ (push @ self.weights[1].T * (hidden > 0))
            gradients[1] += hidden.T @ push
        for layer, gradient in enumerate(gradients):
            self.means[layer] = 0.9 * self.means[layer] + 0.1 * gradient
            self.squares[layer] = 0.99 * self.squares[layer] + 0.01 * gradient**2
            self.weights[layer] += RATE * self.means[layer] / (np.sqrt(self.squares[layer]) + 1e-6)


def sample(chances, rng):
    sums = chances.cumsum(axis=1)
    return (sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(axis=1)


def train(updates, rng):
    batch = many.new_games(GAMES, 2, seed=0, options=sk8combo.Options(round_limit=1))
    observation, mask = many.observe(batch, batch.to_act), many.legal_mask(batch)
    network = Network(observation.shape[1], mask.shape[1], rng)
    for _ in range(updates):
        history = []
        for _ in range(STEPS):
            hidden, chances = network.policy(observation, mask)
            ids = sample(chances, rng)
            result = many.step(batch, ids, max_moves=60)
            history.append(((observation, hidden, chances, ids), batch.to_act, result))
            batch, observation, mask = result.batch, result.observation, result.mask
        experience, ahead = [], 0
        for choice, movers, result in reversed(history):
            ahead = result.rewards + DISCOUNT * ~(result.terminated | result.truncated)[:, None] * ahead
            experience.append((*choice, ahead[np.arange(GAMES), movers].astype(np.float32)))
        network.learn(experience)
    return network


def share_won(network, matches, rng):
    """Of whole matches against a random player, in each seat by turns. A tie or an unfinished match is no win."""
    batch, seats = many.new_games(matches, 2, seed=1), np.arange(matches) % 2
    for _ in range(2000):
        _, chances = network.policy(many.observe(batch, seats), many.legal_mask(batch))
        ids = np.where(batch.to_act == seats, chances.argmax(axis=1), many.random_actions(batch, rng))
        batch = many.apply(batch, ids)
        if batch.is_over.all():
            break
    return (batch.winners == np.eye(2, dtype=bool)[seats]).all(axis=1).mean()


if __name__ == "__main__":
    start, rng = time.perf_counter(), np.random.default_rng(0)
    network = train(200, rng)
    print(f"Trained for {time.perf_counter() - start:.0f} s, with {time.process_time():.0f} s of CPU time.")
    share = share_won(network, 2000, rng)
    print(f"It wins {share:.1%} of 2,000 matches against a random player.")
    sys.exit(None if share >= 0.9 else "It should win at least 90%.")
