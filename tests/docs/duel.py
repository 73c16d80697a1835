"""The example search bot against a random player. It is too long for `make test`, so `make duels` runs it."""

from examples import search_bot
from tests.oracles.games import both_games


@both_games
def test_the_search_bot_wins_nine_matches_in_ten(rules):
    assert sum(search_bot.beats_random(rules, seed) for seed in range(10)) >= 9
