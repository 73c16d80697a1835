"""examples/learner.py. `make learner` is its whole run, which fails if it wins too few matches."""

import numpy as np

from cardrules import sk8combo
from examples import learner
from tests.batch.twins import MANY, played


def test_training_changes_how_the_network_plays():
    untrained, trained = (learner.train(updates, np.random.default_rng(0)) for updates in (0, 1))
    shares = [learner.share_won(network, 100, np.random.default_rng(0)) for network in (untrained, trained)]
    assert shares[0] != shares[1]


def test_an_action_that_gained_becomes_likelier_and_one_that_lost_less_likely():
    many, batch, rng = MANY[sk8combo], played(sk8combo, 0, 2), np.random.default_rng(0)
    observation, mask, ids = many.observe(batch, 0), many.legal_mask(batch), many.random_actions(batch, rng)
    network = learner.Network(observation.shape[1], mask.shape[1], rng)
    hidden, before = network.policy(observation, mask)
    network.learn([(observation, hidden, before, ids, np.array([1, -1], np.float32))])
    assert np.sign(network.policy(observation, mask)[1] - before)[[0, 1], ids].tolist() == [1, -1]
