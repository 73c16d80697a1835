"""The programs in examples/."""

import runpy

from cardrules import snapshots
from examples import search_bot, table
from tests.oracles.games import both_games


def test_the_table_plays_both_games_to_the_end(capsys):
    runpy.run_path(table.__file__, run_name="__main__")
    assert capsys.readouterr().out.count("wins the match.") == 2


@both_games
def test_the_table_sends_a_seat_its_own_events_and_view_alone(rules):
    sent, state = [], rules.new_game(2, seed=3)
    host = table.Table(rules, 2, lambda seat, text: sent.append((seat, snapshots.loads(text))), seed=3)
    for _ in range(12):
        action, sent[:] = rules.legal_actions(state)[0], []
        assert host.move(1 - state.to_act, str(action)) == "It is not your turn."
        assert "is not an action" in host.move(state.to_act, "cheat")
        assert sent == []
        assert host.move(state.to_act, str(action)) is None
        before, state = state, rules.apply(state, action)
        told = {seat: (rules.events(before, action, seat), rules.view(state, seat)) for seat in (0, 1, None)}
        assert sent == [(seat, value) for seat, values in told.items() for value in values]


@both_games
def test_the_search_bot_wins_nine_matches_in_ten(rules):
    assert sum(search_bot.beats_random(rules, seed) for seed in range(10)) >= 9
