"""The programs in examples/. The server has its own tests, in test_table_server.py."""

from examples import search_bot
from tests.oracles.games import both_games


@both_games
def test_the_search_bot_wins_nine_matches_in_ten(rules):
    assert sum(search_bot.beats_random(rules, seed) for seed in range(10)) >= 9
