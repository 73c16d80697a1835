"""A worked example as steps to look at, each with a picture and a caption."""

import re

import attrs

from cardrules import Shuffle, sk8combo
from tools.spec import figures, worked
from tools.spec.pages import Example
from web.site.table_links import Moment, Scene

_OPENINGS = {"given": "The position.", "new": "A new game, before its shuffle."}


@attrs.define
class Step:
    picture: str
    caption: str
    moment: Moment
    refused_by: str | None = None
    facts: list[str] = attrs.Factory(list)


def steps_of(example: Example) -> list[Step]:
    """A step for each start, move and refusal, and for each player's view that the example speaks of."""
    steps: list[Step] = []
    settings, viewer = [], None
    for word, item, table in worked.walk(example):
        if word in ("option", "edition"):
            settings.append(f"{word} {item}")
        elif word == "then":
            seen = re.match(r"(.*?) sees (?=[^:]+: )", item.partition(" is told")[0])
            if seen and seen[1] != viewer:
                viewer = seen[1]
                caption = f"What {viewer.replace(' without recall', ', without recall,')} sees."
                moment = attrs.evolve(steps[-1].moment, tried=None, viewer=viewer)
                steps.append(Step(figures.picture(table.view(viewer)), caption, moment))
            steps[-1].facts.append(item)
        else:
            viewer = None
            steps.append(_step(word, item, table, steps[-1] if steps else None, settings))
    return steps


def _step(word: str, item: str, table: worked.Table, last: Step | None, settings: list[str]) -> Step:
    if word == "refuse":
        move = item.rpartition(" (")[0]
        caption = f"“{move}” is refused. {table.refusal.reason}"
        moment = attrs.evolve(last.moment, tried=move.replace(worked.REST, "").strip(), viewer=None)
        return Step(_after_move(table) if table.last else _now(table), caption, moment, table.refusal.rule)
    if word == "move":
        before, action = table.last
        scene = last.moment.scene
        scene.moves.append(action)
        scene.states.append(table.state)
        events = table.rules.events(before, action, before.to_act)
        told = " ".join(str(event) for event in events if not isinstance(event, sk8combo.Revealed))  # it is drawn
        caption = "The cards are shuffled." if isinstance(action, Shuffle) else told
        return Step(_after_move(table), caption, Moment(scene, len(scene.moves)))
    caption = _OPENINGS.get(word) or ("The line." if table.rules.name == "combo" else "The row, as it is scored.")
    caption = f"Starting afresh: {caption[0].lower()}{caption[1:]}" if last else caption
    scene = Scene(table.rules, table.options, word, item, [table.state])
    return Step(_now(table), caption, Moment(scene), facts=[*settings])


def _now(table: worked.Table) -> str:
    return figures.picture(table.judged or table.state)


def _after_move(table: worked.Table) -> str:
    """When a move ends the round, the cards are gathered at once. The result is what there is to see."""
    ended = table.state.is_over or table.state.round != table.last[0].round
    return figures.picture(table.state.last_round) if ended else _now(table)
