"""Finding an edition's cards in typed text, where one name may be several words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from ..._core.limits import NAME_LENGTH
from ..._core.wording import nearest, plural, quoted
from ..._io.words import words
from ...errors import ParseError
from ..pieces.cards import OTHER_SPELLINGS, Card, card_id, folded_id, match_key
from ..pieces.codes import tables_of
from ..pieces.edition import Edition

ANY = "?"  # in a position, a card that is left to be filled in

Chain: TypeAlias = "tuple[Chain, Card] | None"  # a list that shares its beginning with others

# Names by their words. Each word leads to a tree of the words that may follow, and "" to the card that ends there.
Tree: TypeAlias = dict[str, Any]


class Word(NamedTuple):
    part: int  # commas part the text
    text: str
    keys: list[str]  # `Shove-it` has two, and a lone `!` has none


def find_card(name: str, edition: Edition, where: str) -> Card:
    if card := _lookup(name, edition):
        return card
    raise _unknown(name, edition, where)


def _lookup(name: str, edition: Edition, blanks: bool = False) -> Card | None:
    tables = tables_of(edition)
    if name in tables.any_code or (blanks and name == ANY):
        return name
    if len(name) > 3 * NAME_LENGTH or ANY in name.split():
        return None
    return tables.by_key.get(match_key(name))


def _unknown(name: str, edition: Edition, where: str) -> ParseError:
    hint = nearest(card_id(name[: 3 * NAME_LENGTH]), edition.cards)
    return ParseError(where, f"{quoted(name.strip())} is not a card of this edition; {hint}")


def read_cards(text: str, edition: Edition, where: str, count: int | None = None, blanks: bool = False) -> list[Card]:
    """The cards in the text. Where words can be grouped in two ways, a known `count` decides, or else it is refused."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    exact = words(text)
    if len(exact) == (count or len(exact)) and all(word in tables_of(edition).any_code for word in exact):
        return exact
    one_a_part = len(parts) > 1 and len(parts) == (count or len(parts))
    if one_a_part and all(named := [_lookup(part, edition, blanks) or "" for part in parts]):
        return named
    if one_a_part and count:
        slip = named.index("")
        raise _unknown(parts[slip], edition, f"{where}, card {slip + 1}")
    readings = _readings(parts, edition, where, count, blanks)
    fitting = [cards for cards in readings if count in (None, len(cards))]
    if not fitting:
        found = len(readings[0]) if readings and len(readings[0]) <= (count or 0) else "more"
        raise ParseError(where, f"expected {plural(count or 0, 'card')}, and found {found}")
    if len(fitting) > 1:
        one, other = (quoted(", ".join(cards)) for cards in fitting[:2])
        raise ParseError(where, f"this can be read as {one} or as {other}; put a comma after each card")
    return fitting[0]


@lru_cache(maxsize=8)
def _tree(edition: Edition) -> Tree:
    root: Tree = {}
    for key, card in (tables_of(edition).by_key | OTHER_SPELLINGS).items():
        branch = root
        for word in key.split("-"):
            branch = branch.setdefault(word, {})
        branch[""] = card
    return root


def _names_from(start: int, spoken: list[Word], tree: Tree) -> Iterator[tuple[int, Card]]:
    """Each card whose name begins with this word, and the word after that name."""
    branch: Any = tree
    for end in range(start, len(spoken)):
        word = spoken[end]
        if word.part != spoken[start].part or word.text == ANY or not (word.keys or end > start):
            return
        for key in word.keys:
            if (branch := branch.get(key)) is None:
                return
        if "" in branch:
            yield end + 1, branch[""]


def _readings(parts: list[str], edition: Edition, where: str, count: int | None, blanks: bool) -> list[list[Card]]:
    """Ways to group the words into names, never across a comma. Two of each length are enough to show a doubt."""
    keys = {text: _keys(text) for text in set(" ".join(parts).split())}
    said = ((number, text) for number, part in enumerate(parts) for text in part.split() if keys[text] or ANY in text)
    most = count and count * NAME_LENGTH
    spoken = [Word(number, text, keys[text]) for number, text in islice(said, most and most + 1)]
    if most and len(spoken) > most:
        return []
    tree = _tree(edition)
    reached: dict[int, dict[int, list[Chain]]] = {0: {0: [None]}}  # by word, then by length
    for start in filter(reached.__contains__, range(len(spoken))):
        names = [(start + 1, ANY)] if blanks and spoken[start].text == ANY else _names_from(start, spoken, tree)
        for end, card in names:
            for length, chains in reached[start].items():
                ways = reached.setdefault(end, {}).setdefault(min(length + 1, count + 1 if count else 0), [])
                if len(ways) < 2:
                    ways += [(chain, card) for chain in chains[: 2 - len(ways)]]
    if len(spoken) not in reached:
        stuck = max(reached)
        before = len(_unwound(next(iter(reached[stuck].values()))[0]))
        raise _unknown(spoken[stuck].text, edition, f"{where}, card {before + 1}")
    return [_unwound(chain) for _, chains in sorted(reached[len(spoken)].items()) for chain in chains]


def _keys(word: str) -> list[str]:
    if len(word) > 3 * NAME_LENGTH:  # no name is this long, but it may be a rule of dashes
        return ["-"] if card_id("".join(set(word))) else []
    return folded_id(word).split("-") if card_id(word) else []


def _unwound(chain: Chain) -> list[Card]:
    cards = []
    while chain:
        chain, card = chain
        cards.append(card)
    return cards[::-1]
