"""The measured tables of specs/findings.md. `make findings` writes them afresh, and `--check` only compares them."""

import re
import sys
from itertools import pairwise, permutations, product
from math import sqrt
from statistics import fmean, stdev

import attrs

from cardrules import bots, combo, sk8combo
from cardrules.variants import variant
from examples.house_rules import no_undoing
from tools.spec.pages import SPECS, page

GAMES, PLAYERS = 500, 3

# Who plays single rounds with and without undoing, and how many. Two experts search at every turn, which is slow.
UNDOING = {("expert", 2): 5, ("expert", 3): 100, ("quick", 2): GAMES, ("quick", 3): GAMES}
LONGEST_ROUND = 100

_ALL_PAY = attrs.evolve(sk8combo.HOUSE, name="House, with every combo paid", stacking="all")

# The options that change how a game goes. Each is played afresh.
PLAYED = {
    combo: [
        {},
        {"chains_cross_lanes": False},
        {"next_starter": "winner"},
        {"next_starter": "same"},
        {"stall_limit": 6},
        {"rounds_to_win": 1},
    ],
    sk8combo: [
        {},
        {"edition": _ALL_PAY},
        {"dealer_rotates": False},
        {"turn_limit": 15},
        {"target": 150},
        {"round_limit": 2},
    ],
}


def chains(cross_lanes):
    """How many different chains of five cards the deck can make. No such line is a chain in two symbols."""
    cards = [card for card in combo.DECK if "H" in card.top + card.bottom]
    lines = {line for five in set(permutations(cards, 5)) for line in product(*({card, card.rotated} for card in five))}
    return 5 * sum(combo.has_chain(line, cross_lanes=cross_lanes) for line in lines)  # the symbols are all alike


def new_game(rules, seed, setting):
    return rules.new_game(PLAYERS, seed=seed, options=rules.Options(**setting))


def play(rules, setting, games):
    outcomes = [bots.play_match(new_game(rules, seed, setting), "quick", seed=seed) for seed in range(games)]
    assert not any(outcome.cut_off for outcome in outcomes), f"a game with {setting} did not end"
    return outcomes


def rescore(outcomes, **setting):
    """The very same moves of SK8COMBO under other options: for each game, its rounds' results and its winners."""
    for seed, outcome in enumerate(outcomes):
        state, results = new_game(sk8combo, seed, setting), []
        for action in outcome.actions:
            before, state = state, sk8combo.apply(state, action)
            if state.is_over or state.round != before.round:
                results.append(state.last_round)
        yield results, state.winners


def mean(values, digits=1, unit=""):
    values = list(values)
    return f"{fmean(values):.{digits}f}{unit} ± {1.96 * stdev(values) / sqrt(len(values)):.{digits}f}"


def share(hits):
    hits = list(hits)
    return f"{fmean(hits):.{1 if fmean(hits) < 0.01 else 0}%} ({sum(hits):,} of {len(hits):,})"


def named(setting):
    """As an example of the rules would write it."""
    if "edition" in setting:
        return '`edition` with `stacking = "all"`'
    words = {key: f'"{value}"' if isinstance(value, str) else str(value).lower() for key, value in setting.items()}
    return ", ".join(f"`{key} = {value}`" for key, value in words.items()) or "No option"


def table(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


def played_row(rules, setting, outcomes):
    opens_a_turn = (sk8combo.Draw, sk8combo.Take, sk8combo.Drop) if rules is sk8combo else object
    turns = (sum(isinstance(action, opens_a_turn) for action in game.actions) / len(game.rounds) for game in outcomes)
    results = [result for game in outcomes for result in game.rounds]
    if rules is combo:
        endings = [fmean(result.winner is None for result in results)]
    else:
        endings = [fmean(result.landed is landed for result in results) for landed in (False, None)]
    return [
        named(setting),
        mean(turns),
        mean(len(game.rounds) for game in outcomes),
        mean((100 * (0 in game.winners) / len(game.winners) for game in outcomes), 0, "%"),
        *(f"{ending:.0%}" for ending in endings),
    ]


def rescored_rows(outcomes):
    def drops(**setting):
        """Each round's result beside its result with this option. The far target lets every round be played."""
        again = rescore(outcomes, **setting, target=10_000)
        return [
            pair for game, (new, _) in zip(outcomes, again, strict=True) for pair in zip(game.rounds, new, strict=True)
        ]

    def winners(**setting):
        return [winners for _, winners in rescore(outcomes, **setting)]

    def differ(first, second):
        return share(one != other for one, other in zip(first, second, strict=True))

    keeps = {"failed_drop_keeps_bonus": True}
    changed = share(old.points != new.points for old, new in drops(**keeps) if not old.landed)
    yield named(keeps), "Failed drops that score differently", changed
    for setting in ({"drop_compares": "cards"}, {"drop_needs_combo": True}):
        yield named(setting), "Drops with the other outcome", share(a.landed != b.landed for a, b in drops(**setting))
    all_tie, cards = {"all_past_target_tie": True}, {"tie_break": "bonus_and_cards"}
    for setting in (all_tie, cards):
        yield named(setting), "Games with other winners", differ(winners(), winners(**setting))
    yield (
        named(cards),
        "The same, when `all_past_target_tie` is on",
        differ(winners(**all_tie), winners(**all_tie, **cards)),
    )


def undoing_rows(most_rounds, longest_round):
    games = {"allowed": combo, "banned": variant(combo, "no-undoing", [no_undoing])}
    for ((bot, players), count), (undoing, rules) in product(UNDOING.items(), games.items()):
        rounds = []
        for seed in range(min(count, most_rounds)):
            start = rules.new_game(players, seed=seed, options=combo.Options(rounds_to_win=1))
            rounds.append(bots.play_match(start, bot, seed=seed, max_moves=longest_round, rules=rules))
        won = [len(each.actions) for each in rounds if not each.cut_off]
        undoes = [
            move == last and not isinstance(move, combo.Play)
            for each in rounds
            for last, move in pairwise((None, *each.actions))
        ]
        length = mean(won) if len(won) > 1 else "no figure"
        yield f"{players} {bot} bots", undoing, f"{len(won)} of {len(rounds)}", length, f"{fmean(undoes):.1%}"


def tables(games=GAMES, longest_round=LONGEST_ROUND):
    heads = ["option", "turns in a round", "rounds in a game", "wins of `p1`"]
    found, usual = [], {}
    for rules, endings in {combo: ["void rounds"], sk8combo: ["failed drops", "no drop"]}.items():
        usual[rules] = play(rules, {}, games)
        rows = [played_row(rules, each, play(rules, each, games) if each else usual[rules]) for each in PLAYED[rules]]
        found.append(table(heads + endings, rows))
    found.append(table(["option", "what we counted", "how often"], rescored_rows(usual[sk8combo])))
    heads = ["bots", "undoing", "rounds won", "turns in those", "turns that undo"]
    return [*found, table(heads, undoing_rows(games, longest_round))]


def with_tables(text, fresh):
    """The page, with these in the place of the tables whose first column is headed "option" or "bots"."""
    parts = re.split(r"^\| (?:option|bots) \|.*(?:\n\|.*)*", text, flags=re.MULTILINE)
    return "".join(part + new for part, new in zip(parts, [*fresh, ""], strict=True))


if __name__ == "__main__":
    text = with_tables(page("findings"), tables())
    if "--check" not in sys.argv:
        (SPECS / "findings.md").write_text(text, encoding="utf-8", newline="\n")
    elif text != page("findings"):
        sys.exit(
            "The figures in specs/findings.md are out of date. Run `make findings`, and reread the text round them."
        )
