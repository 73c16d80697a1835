"""Finding an edition's cards in typed text, where one name may be several words."""

from typing import TypeAlias

from ..._core.limits import NAME_LENGTH
from ..._core.wording import nearest, plural, quoted
from ..._io.words import words
from ...errors import ParseError
from ..pieces.cards import OTHER_SPELLINGS, Card, card_id, match_key
from ..pieces.codes import tables_of
from ..pieces.edition import Edition

ANY = "?"  # in a position, a card that is left to be filled in

Chain: TypeAlias = "tuple[Chain, Card] | None"  # a list that shares its beginning with others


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


def _readings(parts: list[str], edition: Edition, where: str, count: int | None, blanks: bool) -> list[list[Card]]:
    """Ways to group the words into names, never across a comma. Two of each length are enough to show a doubt."""
    spoken = [
        (number, word) for number, part in enumerate(parts) for word in part.split() if ANY in word or card_id(word)
    ]
    longest = max(key.count("-") for key in tables_of(edition).by_key) + 5  # "The G. O. A. T." has five words
    if count and len(spoken) > count * longest:
        return []
    keys = [*tables_of(edition).by_key, *OTHER_SPELLINGS]
    prefixes = {key.rsplit("-", cut)[0] for key in keys for cut in range(1, longest)}
    reached: list[dict[int, list[Chain]]] = [{} for _ in range(len(spoken) + 1)]  # by word, then by length
    reached[0][0] = [None]
    for start, (part, _) in enumerate(spoken):
        name = ""
        for end, (same_part, word) in enumerate(spoken[start : start + longest] if reached[start] else (), start + 1):
            if same_part != part or (name and (len(name) > 3 * NAME_LENGTH or match_key(name) not in prefixes)):
                break
            name = f"{name} {word}".lstrip()
            for length, chains in reached[start].items() if (card := _lookup(name, edition, blanks)) else ():
                ways = reached[end].setdefault(min(length + 1, count + 1 if count else 0), [])
                ways += [(chain, card or "") for chain in chains[: 2 - len(ways)]]
    if not reached[-1]:
        stuck = max(at for at, ways in enumerate(reached) if ways)
        before = len(_unwound(next(iter(reached[stuck].values()))[0]))
        raise _unknown(spoken[stuck][1], edition, f"{where}, card {before + 1}")
    return [_unwound(chain) for _, chains in sorted(reached[-1].items()) for chain in chains]


def _unwound(chain: Chain) -> list[Card]:
    cards = []
    while chain:
        chain, card = chain
        cards.append(card)
    return cards[::-1]
