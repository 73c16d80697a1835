"""Who is shown what at one terminal."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cardrules import Shuffle, combo, records, ruleset, sk8combo, snapshots
from cardrules.bots import advise, random_bot

WIPE, ENTER, LEAVE = "\x1b[2J\x1b[H", "\x1b[?1049h", "\x1b[?1049l"


def prose(text):
    return " ".join(text.split())


def typist(moves):
    """Types the moves at the prompts for them, and Enter at every pause."""
    waiting = iter(moves)
    return lambda shown: next(waiting, None) if shown.endswith("> ") else ""


def random_match(game, players, seed, **options):
    rules, rng = ruleset(game), Random(seed)
    state, steps = rules.new_game(players, seed=seed, options=rules.Options(**options)), []
    while not state.is_over:
        action = random_bot(rules.view(state, state.to_act), rng)
        if str(action) != "drop" or state.turns > 30:
            steps.append((state, action))
            state = rules.apply(state, action)
    return steps, state


def start_at(game, text, **options):
    rules = ruleset(game)
    state = rules.position(text, options=rules.Options(**options), seed=0)
    Path("start.json").write_text(snapshots.dumps(state))
    return ["play", "--resume", "start.json"]


@pytest.mark.parametrize(("game", "key"), [("combo", "rounds_to_win"), ("sk8combo", "round_limit")])
def test_each_person_is_shown_all_that_their_seat_sees_and_no_more(cli, game, key):
    rules = ruleset(game)
    steps, end = random_match(game, 3, 2, **{key: 2})
    moves = [str(action) for _, action in steps]
    flags = ["--seats", "human,human,human", "--seed", 2, "-o", f"{key}=2", "--save", "game.json"]
    run = cli("play", game, *flags, typed=typist(moves))
    assert run.status == 0
    assert records.loads(Path("game.json").read_text()).replay().scores == end.scores

    def sentences(seat):
        events = [*rules.opening_events(steps[0][0], seat)]
        events += [event for state, action in steps for event in rules.events(state, action, seat)]
        return [str(event) for event in events if type(event).__name__ not in ("Revealed", "RoundEnded")]

    screens = [(set(re.findall(r"^p(\d)> ", text, re.MULTILINE)), prose(text)) for text in run.out.split(WIPE)]
    assert all(len(typists) <= 1 for typists, _ in screens)
    for seat in range(3):
        secrets = set(sentences(seat)) - set(sentences(None))
        assert secrets
        for typists, text in screens:
            assert typists == {str(seat + 1)} or not any(secret in text for secret in secrets)
        seen = " ".join(text for typists, text in screens if typists <= {str(seat + 1)})
        for sentence in sentences(seat):
            seen = seen[seen.index(sentence) + len(sentence) :]
    assert not any("Hand of p" in text for typists, text in screens if not typists)


PEEK = "p1: ollie ollie ollie ollie spy-drone\np2: manual manual manual manual goat\npile: kickflip"


def test_a_peek_stays_until_enter_and_is_then_gone(cli):
    run = cli(*start_at("sk8combo", PEEK), "--seats", "human,quick", typed=typist(["take 5", "peek p2:5"]))
    peeking, later, _ = run.out.split(WIPE)
    assert peeking.endswith("p1 peeks at p2:5 and sees goat.\nRemember that, then press Enter to hide it. \n")
    assert "p1> " in later
    assert "p1: ? ? ? ? ?\np2: ? ? ? ? ?\n" in later


def test_recall_keeps_known_cards_on_the_table(cli):
    command = [*start_at("sk8combo", PEEK), "--seats", "human,quick", "--recall"]
    run = cli(*command, typed=typist(["take 5", "peek p1:1"]))
    assert WIPE not in run.out
    assert re.search(r"p1: ollie .* kickflip", run.out)


def test_a_peek_that_ends_the_match_does_not_hide_the_result(cli):
    command = start_at("sk8combo", PEEK + "\ncaller: p2\nto act: p1", round_limit=1)
    run = cli(*command, "--seats", "human,quick", typed=typist(["take 5", "peek p2:5"]))
    assert "the rows are turned up" in run.out.split(WIPE)[-1]
    assert "p2 wins the match." in run.out.split(WIPE)[-1]


def test_a_drawn_card_is_shown_with_its_value(cli):
    run = cli(*start_at("sk8combo", PEEK + "\ndeck: heelflip"), "--seats", "human,quick", typed="draw\n")
    assert "p1 has drawn heelflip." in run.out
    assert "Values: heelflip 8, kickflip 7" in run.out


def test_a_hint_gives_the_best_three_moves_and_makes_none(cli):
    run = cli(*start_at("combo", "line: H HC W HT\np1: HS T"), "--seats", "human,quick", "--json", typed="hint\n")
    assert re.findall(r"^  (\d)\. ", run.err, re.MULTILINE) == ["1", "2", "3"]
    assert re.search(r"1\. play \w+ \w+: It makes a chain, and wins the round", run.err)
    assert "--recall" not in run.err
    assert run.json["scores"] == [0, 0]


@pytest.mark.parametrize("recall", [False, True])
def test_a_hint_uses_all_that_the_seat_has_been_shown_and_says_so(cli, recall):
    text = "p1: kickflip kickflip ollie kickflip manual\np1 knows: p1:1 p1:2 p1:3 p1:4 p1:5\npile: kickflip"
    run = cli(*start_at("sk8combo", text), "--seats", "human,quick", *(["--recall"] if recall else []), typed="hint\n")
    assert str(advise(sk8combo.view(sk8combo.position(text, seed=0), 0))[0]) in run.prose
    assert "with Four of a kind" in run.prose
    assert "A hint remembers every card that you have been shown" in run.prose


def test_leaving_takes_the_hand_off_the_screen(cli):
    screens = cli("play", "combo", "--seats", "human,human", typed=typist(["quit"])).out.split(WIPE)
    assert "Hand of p" in screens[-2]
    assert screens[-1].startswith(f"{LEAVE}\nThe game is saved")


@pytest.mark.parametrize("ending", ["quit", "resign", KeyboardInterrupt])
def test_secrets_stay_on_the_alternate_screen_and_the_scrollback_is_kept(cli, ending):
    def typed(shown):
        if ending is KeyboardInterrupt:
            raise ending
        return ending

    before, inside, after = re.split(f"{re.escape(ENTER)}|{re.escape(LEAVE)}", cli("play", "sk8combo", typed=typed).out)
    assert (before, "You hold" in inside, "You hold" in after) == ("", True, False)
    assert ("\x1b" in after, "\x1b[3J" in inside) == (False, False)


@pytest.mark.parametrize("terminal", ["dumb", "classic Windows"])
def test_without_an_alternate_screen_blank_lines_hide_a_hand(cli, monkeypatch, terminal):
    monkeypatch.setenv("TERM", "dumb" if terminal == "dumb" else "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: terminal != "dumb")
    out = cli("play", "combo", "--seats", "human,human", typed=typist(["quit"])).out
    assert "\x1b" not in out
    assert "\n" * 100 in out.rpartition("Hand of p")[2]


def test_a_slip_gets_the_rule_and_another_try(cli):
    card = combo.new_game(2, seed=1).hand[0]
    run = cli("play", "combo", "--seed", 1, typed=f"rotate 1\n\nplya W left\nshuffle H\nmoves\nPLAY {card}, left\n")
    assert re.search(r"rule C3\.5.*did you mean 'play'.*No shuffle is due.*play \w+ right, ", run.prose)
    assert records.loads(Path("combo-saved.json").read_text()).moves[1] == combo.Play(card, "left")


def test_a_resumed_person_is_told_what_they_missed_and_no_old_secret(cli):
    state = start = sk8combo.new_game(2, seed=3)
    moves = []
    for pick in range(2):
        moves.append(sk8combo.Anchor(state.hand[0], pick))
        state = sk8combo.apply(state, moves[-1])
    Path("game.json").write_text(records.dumps(records.Record.from_game(start, moves)))
    run = cli("play", "--resume", "game.json", "--seats", "human,quick")
    assert "p2 anchors a card in slot 2" in run.out
    assert "p1 anchors" not in run.out
    assert "You hold" not in run.out


def test_resuming_asks_who_sits_where(cli):
    cli("play", "combo", "--first", "p2", "--seats", "human,human")
    assert "name 2 seats" in cli("play", "--resume", "combo-saved.json", typed="human\n").err
    run = cli("play", "--resume", "combo-saved.json", typed="quick human\n")
    assert "p1: quick, p2: human." in run.out
    assert "p2> " in run.out


@pytest.mark.parametrize("game", ["combo", "sk8combo"])
def test_bots_alone_are_cut_off_and_a_seeded_game_resumes_the_same(cli, game):
    flags = ["--seats", "quick,random,quick", "--seed", 5]
    whole = cli("play", game, *flags, "--save", "whole.json", "--json")
    assert (whole.json["is_over"], whole.json["cut_off"]) == (True, False)
    assert "You hold" not in whole.err
    part = cli("play", game, *flags, "--max-moves", 25, "--json")
    assert (part.status, part.json["cut_off"], part.json["winners"]) == (0, True, [])
    assert "Cut off after 25 moves" in part.err
    cli("play", "--resume", part.json["saved"], *flags)
    assert Path(part.json["saved"]).read_text() == Path("whole.json").read_text()
    assert sum(isinstance(move, Shuffle) for move in records.loads(Path("whole.json").read_text()).moves) > 1


def test_a_finished_game_leaves_no_file_unasked(cli, folder):
    assert "wins the match" in cli("play", "combo", "--seats", "quick,random", "--seed", 1).out
    assert list(folder.iterdir()) == []


def test_only_a_bare_enter_brings_up_the_next_hand(cli):
    lines = iter(["", "play CS left", "play W left", "quit"])
    run = cli("play", "combo", "--seats", "human,human", "--seed", 0, typed=lambda shown: next(lines))
    assert (run.status, run.out.count("Pass the keyboard to p2"), run.out.count("You hold")) == (0, 2, 1)
    assert "The game is saved" in run.out


def test_an_enter_typed_ahead_does_not_bring_up_the_next_hand():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "cardrules", "play", "combo", "--seats", "human,human", "--seed", "0"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE) as process:
        shown = b""
        for prompt, keys in [(b"press Enter. ", b"\n"), (b"p1> ", b"play CS left\n\n"), (b"p2, then press", b"quit\n")]:
            while prompt not in shown:
                shown += process.stdout.read1() or pytest.fail(f"it ended before {prompt}")
            os.write(keyboard, keys)
        shown += process.stdout.read()
    os.close(keyboard)
    os.close(terminal)
    assert (process.returncode, shown.count(b"You hold")) == (0, 1)


def test_a_file_in_place_of_a_game_points_to_resume(cli):
    assert "--resume friday.json" in cli("play", "friday.json").err


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (",", "there is no action here"),
        ("shuffle ollie", "No shuffle is due"),
        ("hlep", "did you mean 'help'?"),
        ("tak 2", "did you mean 'take'?"),
        ("Take", "write it like 'take 2'"),
        ("swap 1", "(rule S"),
    ],
)
def test_a_slip_is_pointed_to_a_move_or_a_command(cli, typed, told):
    run = cli(*start_at("sk8combo", PEEK), "--seats", "human,quick", typed=f"{typed}\n")
    assert told in run.prose.partition("Try again: ")[2]
