"""Finding an edition's cards in typed text, where one name may be several words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from ..._core.limits import NAME_LENGTH
from ..._core.wording import nearest, plural, quoted
from ...errors import ParseError
from ..pieces.cards import OTHER_SPELLINGS, Card, card_id, folded_id, match_key
from ..pieces.codes import tables_of
from ..pieces.edition import Edition

ANY = "?"  # in a position, a card that is left to be filled in

Chain: TypeAlias = "tuple[Chain, Card] | None"  # a list that shares its beginning with others


class Word(NamedTuple):
    part: int  # commas part the text
    text: str
    key: str


def find_card(name: str, edition: Edition, where: str) -> Card:
    tables = tables_of(edition)
    if card := name if name in tables.any_code else tables.by_key.get(match_key(name)):
        return card
    raise _unknown(name, edition, where)


def _unknown(name: str, edition: Edition, where: str) -> ParseError:
    hint = nearest(card_id(name[: 3 * NAME_LENGTH]), edition.cards)
    return ParseError(where, f"{quoted(name.strip())} is not a card of this edition; {hint}")


def read_cards(text: str, edition: Edition, where: str, count: int | None = None, blanks: bool = False) -> list[Card]:
    """The cards in the text. Where words can be grouped in two ways, a known `count` decides, or else it is refused."""
    ids = text.split()
    if len(ids) == (count or len(ids)) and all(word in tables_of(edition).any_code for word in ids):
        return ids
    readings, unread = groupings(text.replace("\t", ","), edition, count, blanks)  # a spreadsheet parts cells by tabs
    if unread:
        raise _unknown(unread, edition, f"{where}, card {len(readings[0]) + 1}")
    fitting = [cards for cards in readings if count in (None, len(cards))]
    if not fitting:
        raise ParseError(where, f"expected {plural(count or 0, 'card')}, and found {len(readings[0])}")
    if len(fitting) > 1:
        one, other = (quoted(", ".join(cards)) for cards in fitting[:2])
        raise ParseError(where, f"this can be read as {one} or as {other}; put a comma after each card")
    return fitting[0]


def groupings(text: str, edition: Edition, count: int | None, blanks: bool = False) -> tuple[list[list[Card]], str]:
    """Ways to group the words into names, shortest first, and the word at which they all stop, if they do.

    Two ways of each length up to `count` are enough to show a doubt.
    """
    names = _names(edition, blanks)
    words = [*_words(text, names, count)]
    reached: dict[int, dict[int, list[Chain]]] = {0: {0: [None]}}  # by word, then by length
    for start in filter(reached.__contains__, range(len(words))):
        for end, card in _names_from(start, words, names):
            for length, chains in reached[start].items():
                ways = reached.setdefault(end, {}).setdefault(min(length + 1, count + 1 if count else 0), [])
                ways += [(chain, card) for chain in chains[: 2 - len(ways)]]
    last = max(reached)
    readings = [_unwound(chain) for _, chains in sorted(reached[last].items()) for chain in chains]
    return readings, words[last].text if last < len(words) else ""


@lru_cache(maxsize=8)
def _names(edition: Edition, blanks: bool) -> dict[str, Card | None]:
    """Each card by its key, and `None` for the first words of a longer name."""
    cards = tables_of(edition).by_key | OTHER_SPELLINGS | ({ANY: ANY} if blanks else {})
    return {start: cards.get(start) for key in cards for start in accumulate(key.split("-"), "{}-{}".format)}


def _words(text: str, names: dict[str, Card | None], count: int | None) -> Iterator[Word]:
    """What stands between commas is one word if it names a card, or if the count leaves it no choice."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    keys = {word: _key(word) for word in {*text.replace(",", " ").split(), *(parts if "," in text else ())}}
    for number, part in enumerate(parts):
        is_one = "," in text and (len(parts) == count or names.get(keys[part]))
        yield from (Word(number, word, keys[word]) for word in ([part] if is_one else part.split()) if keys[word])


def _key(word: str) -> str:
    """A lone `!` or `-` has none."""
    return word if ANY in word.split() else folded_id(word) or (word if ANY in word else "")


def _names_from(start: int, words: list[Word], names: dict[str, Card | None]) -> Iterator[tuple[int, Card]]:
    """Each card whose name begins with this word, and the word after that name."""
    key = ""
    for end in range(start, len(words)):
        key = f"{key}-{words[end].key}" if key else words[end].key
        if key not in names or words[end].part != words[start].part:
            return
        if card := names[key]:
            yield end + 1, card


def _unwound(chain: Chain) -> list[Card]:
    cards = []
    while chain:
        chain, card = chain
        cards.append(card)
    return cards[::-1]
