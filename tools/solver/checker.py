"""A plain program that checks a defence, by playing every attack on it through `legal_actions` and `apply`.

It shares no code with the search and believes nothing that the search says: it only asks which move to try. It rests
on four facts.

- The defender can undo a rotation or a switch that does not win. Lean proves this.
- An attacker who is `out_of_reach` stays so. `check_reach` tries this for every line.
- A line plays the same mirrored, or with every double rotated.
- While the defender plays no card, a symbol with fewer than five cards in the line and the attacker's hand is of no
  account.
"""

from functools import lru_cache
from itertools import combinations

from cardrules import combo
from cardrules.combo import Card, Play

SYMBOLS = Card.W.top
MOST = 8  # cards that show any one symbol: a single, four doubles and three wilds
SHOWS = {symbol: {card: "x" if symbol in card.top + card.bottom else "-" for card in Card} for symbol in SYMBOLS}


class Refuted(Exception):
    """The defence loses, or the cut-off is wrong."""


@lru_cache(maxsize=1 << 16)
def in_reach(pattern, held):
    """Whether plays and one last move might put five of a symbol side by side, if nobody else moves a card.

    `pattern` has an `x` for each card of the line that shows the symbol and a `-` for each other card. `held` counts
    the attacker's cards that show it.
    """
    room = "....." + pattern + "....."
    windows = (room[start : start + 5] for start in range(len(room) - 4))
    return pattern.count("x") + held >= 5 and any(w.count("-") <= 1 and w.count("x") + held >= 4 for w in windows)


def out_of_reach(line, hand):
    """Whether the defender, who is not to move, holds for good without playing another card."""
    can_wait = any(card.is_double for card in line) or line.count(Card.W) >= 2  # by a rotation, or a switch of wilds
    for shows in SHOWS.values():
        pattern, held = "".join([shows[card] for card in line]), [shows[card] for card in hand].count("x")
        if in_reach(pattern, held) if can_wait else pattern.count("x") + held >= 5:
            return False
    return len(line) > 0  # on an empty line, the defender's first turn is still to come (C3.5)


def check_reach(longest=18, in_reach=in_reach):
    """Try every pattern out of reach: no move gives five in a row, and no play brings it in reach. Counts them."""
    count = 0
    for size in range(longest + 1):
        for places in (places for shown in range(MOST + 1) for places in combinations(range(size), shown)):
            pattern = "".join("x" if place in places else "-" for place in range(size))
            helds = [held for held in range(MOST - len(places) + 1) if not in_reach(pattern, held)]
            if helds and len(places) >= 5:  # a switch that changes the pattern takes an x from one place to another
                taken = (pattern[:place] + "-" + pattern[place + 1 :] for place in places)
                gaps = ("xxxx-", "xxx-x", "xx-xx", "x-xxx", "-xxxx")
                if "xxxxx" in pattern or any(gap in rest for rest in taken for gap in gaps):
                    raise Refuted(f"one move wins in {pattern}")
            for held in helds:
                for card, left in [("-", held), ("x", held - 1)][: 1 + (held > 0)]:
                    if any("xxxxx" in after or in_reach(after, left) for after in (card + pattern, pattern + card)):
                        raise Refuted(f"a play brings {pattern}, with {held} held, in reach")
            count += len(helds)
    return count


def key(line, hand, blank=""):
    """The same text for a line, its mirror image, and either with each double rotated. `blank` symbols become `?`."""
    hide = str.maketrans(blank, "?" * len(blank))
    text, mirrored = " ".join(line).translate(hide), " ".join(reversed(line)).translate(hide)
    held = sorted("".join(sorted(card.translate(hide))) for card in hand)
    return min(text, mirrored, text[::-1], mirrored[::-1]), " ".join(held)


def check(state, attacker, defence, seen):
    """Raise `Refuted` unless `defence`, which gives the move for a state, keeps this seat from winning the round.

    It returns whether the defence ever plays a card. `seen` collects the keys of the positions that have been checked.
    """
    plays = False
    if state.to_act != attacker:
        move = defence(state)
        if move is None:
            raise Refuted(f"there is no defence in {state.line}")
        before, state, plays = state, combo.apply(state, move), isinstance(move, Play)
        if state.scores != before.scores:  # the defender has won
            return plays
    view = combo.view(state, attacker)
    cards = "".join(view.line + view.hand)
    dead = "".join(symbol for symbol in SYMBOLS if cards.count(symbol) + cards.count("W") < 5)
    with_plays, no_plays = ("with plays", key(view.line, view.hand)), key(view.line, view.hand, dead)
    if no_plays in seen or out_of_reach(view.line, view.hand):
        return plays
    if with_plays in seen:
        return True
    plays_later = False
    for action in view.legal_actions:
        after = combo.apply(state, action)
        if after.scores != state.scores:
            raise Refuted(f"{action} wins in {view.line}")
        if isinstance(action, Play):
            plays_later |= check(after, attacker, defence, seen)
    seen.add(with_plays if plays_later else no_plays)
    return plays or plays_later
