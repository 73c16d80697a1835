"""Change only cards that a seat has not seen, and every update and error that it gets stays the same."""

from collections import Counter
from contextlib import suppress
from functools import partial

from hypothesis import example, given, settings

from cardrules import CardRulesError, Shuffle
from cardrules.tables import NoTakeBack, OutOfTurn, Table, error_data
from tests.oracles.games import both_games, games
from tests.oracles.twins import twin_games


class Rigged:
    """A built-in game that looks seeded, but whose shuffles are those of a list of moves."""

    def __init__(self, rules, players, options, moves):
        self.rules, self.shuffles, self.due = rules, {}, {}
        state = self.first = rules.new_game(players, options=options, manual_shuffles=True)
        for move in moves:
            if isinstance(move, Shuffle):
                self.shuffles[state] = move
            state = rules.apply(state, move)
        self.moves = [move for move in moves[: len(moves) - bool(state.to_shuffle)] if not isinstance(move, Shuffle)]

    def __getattr__(self, name):
        return getattr(self.rules, name)

    def new_game(self, players, *, seed=None, manual_shuffles=False, **rest):
        state = self.rules.new_game(players, manual_shuffles=True, **rest)
        return state if manual_shuffles else self._seeded(state)

    def apply(self, state, action):
        if state.seed is None:
            return self.rules.apply(state, action)
        return self._seeded(self.rules.apply(self.due[state], action))

    def events(self, state, action, seat):
        told, after = self.rules.events(self.due[state], action, seat), self.rules.apply(self.due[state], action)
        return told + (self.rules.events(after, self.shuffles[after], seat) if after.to_shuffle else ())

    def _seeded(self, manual):
        manual = self.rules.apply(manual, self.shuffles[manual]) if manual in self.shuffles else manual
        self.due[seeded := self.rules.reseed(manual, 0)] = manual
        return seeded

    def tables(self):
        table = Table.start(self.new_game(self.first.players, options=self.first.options), rulesets=[self])
        yield table
        for move in self.moves:
            yield (table := table.submit(table.state.to_act, move, at=table.moves))


def answer(table, send):
    try:
        return "a repeat" if send() is table else "an entry"
    except CardRulesError as error:
        return error_data(error)


def all_that_it_gets(table, seat, probes, last):
    sinces = range(0, table.moves + 1, 9) if last else [max(0, table.moves - 1)]
    updates = [table.update(seat, since=since, recall=recall) for since in sinces for recall in (True, False)]
    ats = () if seat is None else (max(0, table.moves - 1), table.moves, table.moves + 1)
    answers = [answer(table, partial(table.submit, seat, move, at=at)) for move in probes for at in ats]
    answers += [answer(table, partial(table.take_back, seat, at=at)) for at in ats]
    return updates, answers


def afterwards(pair):
    """The twins after a resignation, and after each take-back that both allow."""
    if not pair[0].is_over:
        yield [table.resign(0) for table in pair]
    for mover in range(pair[0].state.players):
        with suppress(NoTakeBack, OutOfTurn):
            yield [table.take_back(mover, at=table.moves) for table in pair]


@both_games
def test_a_client_cannot_tell_twin_tables_apart(rules):
    met = Counter()

    @settings(max_examples=5)
    @example((3, rules.Options(), None, 1))
    @example((3, rules.Options(), 1, 2))
    @given(games(rules))
    def check(game):
        players, options, seat, seed = game
        twins = [
            Rigged(rules, players, options, moves) for moves in twin_games(rules, players, options, seat, seed, 40)
        ]
        for number, pair in enumerate(zip(*(twin.tables() for twin in twins), strict=True)):
            # The moves just made and about to be made in either world: a rival's anchor names a secret card.
            probes = [move for twin in twins for move in twin.moves[max(0, number - 1) : number + 1]]
            one, other = (all_that_it_gets(table, seat, probes, number == len(twins[0].moves)) for table in pair)
            assert one == other
            if pair[0].state != pair[1].state:
                met.update([a if isinstance(a, str) else a["type"] for a in one[1]] or ["a spectator"])
            for later in afterwards(pair):
                one, other = (all_that_it_gets(table, seat, [], False) for table in later)
                assert one == other
                met[one[0][0]["events"][-1]["type"]] += pair[0].state != pair[1].state

    check()
    refusals = {"stale_move", "out_of_turn", "illegal_action", "no_take_back"}
    assert set(+met) == {"a spectator", "an entry", "a repeat", "taken_back", "resigned", *refusals}
