from functools import partial

from cardrules.bots import play_match
from cardrules.bots.names import BOTS


def test_the_demo_is_the_same_each_time_short_and_whole(cli):
    run = cli("demo")
    assert run == cli("demo") != cli("demo", "--seed", 1)
    lines = run.out.splitlines()
    assert len(lines) < 140
    assert max(map(len, lines)) <= 80
    winners = [match["winners"] for match in cli("demo", "--json").json["matches"]]
    assert [[line.split()[0]] for line in lines if line.endswith("wins the match.")] == winners
    assert "    top [" in run.out
    assert "the rows are turned up" in run.out


def test_a_demo_that_stalls_says_so(cli, monkeypatch):
    def never_ends_a_round(view, rng):
        moves = {str(action): action for action in view.legal_actions}
        return next(
            (moves[text] for text in ("switch 1 2", "take 1", "draw", "skip") if text in moves), view.legal_actions[0]
        )

    monkeypatch.setitem(BOTS, "quick", never_ends_a_round)
    monkeypatch.setattr("cardrules.cli.commands.demo.play_match", partial(play_match, max_moves=30))
    assert cli("demo").out.count("Cut off after 30 moves, with no winner.") == 2
