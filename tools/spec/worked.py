"""Runs a worked example. Each spec explains the form, under "Reading the examples"."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files

import attrs

from cardrules import CardRulesError, IllegalAction, Shuffle, ruleset, shuffled, sk8combo
from cardrules._io.codec import structure
from tools.spec import facts
from tools.spec.pages import Example

REST = "…"

# Which kind of line may follow which. So nothing is set up or played without a check of what came of it.
_SETTINGS, _STARTS, _CHECKS = {"option", "edition"}, {"given", "new", "judge"}, {"then", "refuse"}
_MAY_FOLLOW = {
    None: _SETTINGS | _STARTS,
    **dict.fromkeys(_SETTINGS, _SETTINGS | _STARTS),
    **dict.fromkeys(("given", "new", "move"), _CHECKS | {"move"}),
    "judge": {"then"},
    **dict.fromkeys(_CHECKS, _SETTINGS | _STARTS | _CHECKS | {"move", "the end"}),
}


def run(example: Example, seed: int = 0) -> "Table":
    """Play the example through, filling in whatever it leaves open from the seed."""
    *_, (_, _, table) = walk(example, seed)
    return table


def walk(example: Example, seed: int = 0) -> Iterator[tuple[str, str, "Table"]]:
    """Play it an item at a time, yielding the line's first word, the item, and the one table that they change."""
    table, before = Table(example.game, seed), None
    for word, items in [*_steps(example.text), ("the end", [])]:
        try:
            assert word in _MAY_FOLLOW[before], f"{word!r} cannot follow {before or 'the start'!r}"
            for item in ["\n".join(items)] if word == "given" else items:
                getattr(table, word)(item)
                yield word, item, table
        except (AssertionError, CardRulesError) as error:
            raise AssertionError(f"{example.where}, {word} {'; '.join(items)}: {error}") from error
        before = word


def _steps(text):
    """Each line's first word and its items. An indented line carries on the one above."""
    lines = re.sub(r"\n +", "; ", text).splitlines()
    return [(word, [item.strip() for item in rest.split(";")]) for word, _, rest in (x.partition(" ") for x in lines)]


def _matches(found, stated):
    pattern = ".*".join(map(re.escape, stated.split(REST)))
    return stated.strip(f"{REST} ,") and re.fullmatch(pattern, found)


class Table:
    """An example as far as it has got. Each kind of line is the method of that name."""

    def __init__(self, game, seed):
        self.rules, self.seed = ruleset(game), seed
        self.chosen = {}
        self.tables = None
        self._start()

    def _start(self, state=None, judged=None):
        self.state, self.judged, self.last, self.refusal = state, judged, None, None

    @property
    def options(self):
        edition = {"edition": structure(self.tables, sk8combo.Edition)} if self.tables else {}
        return self.rules.Options(**self.chosen, **edition)

    def option(self, item):
        [(key, value)] = tomllib.loads(item).items()
        assert key in attrs.fields_dict(self.rules.Options), "there is no such option"
        self.chosen[key] = value

    def edition(self, item):
        """A key of the edition file, or `Kickflip.value = 20`, to change in the House edition."""
        assert self.rules is sk8combo, "only SK8COMBO has editions"
        if self.tables is None:
            house = files(sk8combo).joinpath("house-edition.toml").read_text(encoding="utf-8")
            self.tables = tomllib.loads(house) | {"format": 2, "name": "Example", "examples": []}
        [(key, value)] = tomllib.loads(item).items()
        tricks = {trick["name"]: trick for trick in self.tables["tricks"]}
        if key in tricks:
            tricks[key].update(value)
        else:
            self.tables[key] = value

    def given(self, text):
        self._start(self.rules.position(text, options=self.options, seed=self.seed, manual_shuffles=True))

    def new(self, item):
        found = re.fullmatch(r"(\d) players(?:, p(\d) first)?", item)
        assert found, "write it like '3 players, p2 first'"
        players, first = int(found[1]), int(found[2] or 1) - 1
        self._start(self.rules.new_game(players, first=first, options=self.options, manual_shuffles=True))

    def judge(self, item):
        if self.rules is sk8combo:
            edition = self.options.edition
            self._start(judged=sk8combo.score_row(sk8combo.parse_row(item, edition), edition))
        else:
            self._start(judged=facts.JudgedLine(self.rules.parse_line(item), self.options.chains_cross_lanes))

    def move(self, item):
        action = self._action(item)
        self.last = self.state, action
        self.state = self.rules.apply(self.state, action)
        assert isinstance(action, Shuffle) or action in self.rules.legal_actions(self.last[0]), "it is not listed"

    def refuse(self, item):
        found = re.fullmatch(r"(.*) \((\S+)\)", item)
        assert found, "end it with the rule, like '(C3.5)'"
        action = self._action(found[1])
        assert action not in self.rules.legal_actions(self.state), "it is listed as legal"
        try:
            self.rules.apply(self.state, action)
        except IllegalAction as error:
            rule, self.refusal = error.rule, error
        else:
            rule = "no rule"
        assert rule == found[2], f"it is refused by {rule}"

    def _action(self, item):
        assert self.state, "no game is under way"
        mover, text = re.fullmatch(r"(?:(p\d) )?(.*)", item).groups()
        if not text.startswith("shuffle"):
            to_act = facts.seat(self.state.to_act)
            assert (mover or "nobody") == to_act, f"{to_act} is to act"
            return self.rules.parse_action(self.state, text)
        assert not mover, "a shuffle is nobody's move"
        top, has_rest, bottom = text.removeprefix("shuffle").partition(REST)
        top, bottom = (self.rules.parse_action(self.state, f"shuffle {part}").cards for part in (top, bottom))
        rest = list(self.state.to_shuffle) if has_rest else []
        for card in top + bottom:
            if (card := getattr(card, "upright", card)) in rest:
                rest.remove(card)
        return Shuffle(top + shuffled(rest, self.seed, 0) + bottom)

    def then(self, item):
        key, _, stated = item.partition(": ")
        found = str(self._fact(key))
        assert _matches(found, stated), f"in fact {key}: {found}"

    def _fact(self, key):
        if self.judged:
            return _read(facts.OF_JUDGED[self.rules.name], key, self.judged)
        if key == "last move" and self.last:
            return self.last[1]
        if (told := re.fullmatch(r"(p\d|a spectator) is told", key)) and self.last:
            return " ".join(map(str, self.rules.events(*self.last, _viewer(told[1]))))
        if seen := re.fullmatch(r"(.*) sees (.*)", key):
            return _read(facts.OF_TABLE[self.rules.name], seen[2], self.view(seen[1]))
        return _read(facts.OF_TABLE[self.rules.name], key, self.state)

    def view(self, who):
        name = who.removesuffix(" without recall")
        return self.rules.view(self.state, _viewer(name), recall=name == who)


def _viewer(name):
    assert re.fullmatch(r"p[1-9]|a spectator", name), f"{name!r} is nobody at the table"
    return None if name == "a spectator" else int(name[1]) - 1


def _read(known, key, subject):
    form = re.sub(r"^p[1-9]\b", "pN", key)
    assert form in known, f"{key!r} is not a fact that can be checked here"
    return known[form](subject, *([_viewer(key[:2])] if form != key else []))
