"""An edition's tables in words, as an aid card would put them."""

from ..._core.text import isolated
from ..._core.wording import listed, plural
from .cards import SLOTS
from .edition import Edition
from .entries import Combo
from .terms import Written, read_shape

STACKINGS = {
    "best": "Only a row's best combo counts.",
    "disjoint": "Combos add up only if they share no card.",
    "all": "Every combo that a row makes pays once, and combos may share cards.",
}


def overview(edition: Edition) -> str:
    """Who plays, with what, and for how long."""
    players = " to ".join(map(str, sorted({edition.min_players, edition.max_players})))
    return f"For {players} players, with {len(edition.deck):,} cards. A match goes to {edition.target:,} points."


def in_words(combo: Combo) -> str:
    """What a row needs for this combo, like `a run of 3 rungs, side by side, going up or down`."""
    tags = " or ".join(f"all {isolated(tag)}" for tag in combo.tag or ())
    terms = read_shape(combo.shape or ())
    if len(terms) == SLOTS and None in terms:  # five terms fix the slots
        parts = [listed(f"{_term(term)} in slot {slot}" for slot, term in enumerate(terms, 1) if term), tags]
    else:
        parts = [_pattern(combo), tags, _placement(combo)]
    return ", ".join(filter(None, parts))


def _pattern(combo: Combo) -> str:
    if combo.groups:
        first, *rest = combo.groups
        return listed([f"{first} of one trick", *(f"{size} of another" for size in rest)])
    if combo.run:
        return f"a run of {plural(combo.run, 'rung')}"
    if combo.same_tag:
        return plural(combo.same_tag, "trick") + ("" if combo.tag else " with a tag in common")
    terms = [Written(name=name) for name in combo.cards] if combo.cards else read_shape(combo.shape or ())
    return " + ".join(map(_term, terms))


def _term(term: Written | None) -> str:
    if term is None:
        return "anything"
    if term.above is not None:
        letter = term.letter.upper()
        return f"a trick {plural(term.above, 'rung')} above {letter}" if term.above else f"a trick on {letter}'s rung"
    if term.letter:
        return f"trick {term.letter.upper()}"
    return isolated(term.name) or (f"any {isolated(term.tag)} trick" if term.tag else "any trick")


def _placement(combo: Combo) -> str:
    if combo.placement == "ordered":
        return "side by side, going up or down" if combo.run else "side by side in that order"
    return "side by side in any order" if combo.placement == "adjacent" else "in any slots"
