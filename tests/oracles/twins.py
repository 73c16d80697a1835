"""Pairs of games that differ only in cards which one seat never sees. Who sees what is worked out here, from the specs.

Each card of each shuffle is followed as a ticket: the number of the move that shuffled it, and its place there.
"""

import random

from cardrules import Shuffle, combo
from cardrules import sk8combo as sk8


def random_game(rules, players, options, seed, steps):
    """The moves of a game with manual shuffles. The drop is rare in some games, so that decks run out."""
    rng = random.Random(seed)
    patience = rng.choice([0.0, 0.9, 0.99])
    state, moves = rules.new_game(players, options=options, manual_shuffles=True), []
    while len(moves) < steps and not state.is_over:
        actions = rules.legal_actions(state)
        if state.to_shuffle:
            move = Shuffle(rng.sample(state.to_shuffle, len(state.to_shuffle)))
        elif sk8.Draw() in actions and rng.random() < patience:
            move = sk8.Draw() if rng.random() < 0.8 else rng.choice([a for a in actions if a != sk8.Drop()])
        else:
            move = rng.choice(actions)
        moves.append(move)
        state = rules.apply(state, move)
    return moves


def steps_of(rules, players, options, moves):
    state = rules.new_game(players, options=options, manual_shuffles=True)
    for move in moves:
        after = rules.apply(state, move)
        yield state, move, after
        state = after


def twin_games(rules, players, options, seat, seed, steps):
    """Two lists of moves, from a new game with manual shuffles and p1 first, that `seat` cannot tell apart."""
    moves = random_game(rules, players, options, seed, steps)
    follow = _follow_combo if rules is combo else _follow_sk8
    seen, anchors = follow(steps_of(rules, players, options, moves), moves, seat)
    rng, twin = random.Random(-seed), list(moves)
    for number, move in enumerate(moves):
        if isinstance(move, Shuffle):
            hidden = [place for place in range(len(move.cards)) if (number, place) not in seen]
            own = {at: (hand, pick) for at, (hand, pick) in anchors.items() if hand[0][0] == number}
            cards = _rearranged(move.cards, hidden, own.values(), rng)
            twin[number] = Shuffle(cards)
            for at, (hand, pick) in own.items():
                twin[at] = sk8.Anchor(cards[hand[pick][1]], moves[at].slot)
    return moves, twin


def _rearranged(cards, hidden, anchors, rng):
    """The hidden places shuffled among themselves, so that each anchor is still the first of its kind in its hand."""
    for _ in range(100):
        other = list(cards)
        for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
            other[place] = cards[source]
        hands = [([other[place] for _, place in hand], pick) for hand, pick in anchors]
        if all(hand.index(hand[pick]) == pick for hand, pick in hands):
            return other
    return cards


def _follow_combo(steps, moves, seat):
    seen, hands = set(), {}
    for number, (before, move, after) in enumerate(steps):
        if isinstance(move, Shuffle):
            order = [(after.starter + turn) % after.players for turn in range(sum(after.hand_sizes))]
            hands = {s: [(number, at) for at, owner in enumerate(order) if owner == s] for s in range(after.players)}
            seen.update(hands.get(seat, ()))
        elif isinstance(move, combo.Play):
            hand = hands[before.to_act]
            ticket = next(t for t in hand if sorted(moves[t[0]].cards[t[1]]) == sorted(move.card))
            hand.remove(ticket)
            seen.add(ticket)
    return seen, {}


def _follow_sk8(steps, moves, seat):
    seen, anchors = set(), {}
    for number, (before, move, after) in enumerate(steps):
        mover, players = before.to_act, before.players
        match move:
            case Shuffle(cards):
                deck = [(number, place) for place in range(len(cards))]
                if before.phase == "deal":
                    order = [(after.dealer + turn) % players for turn in range(players)]
                    hands = {owner: deck[turn : 3 * players : players] for turn, owner in enumerate(order)}
                    deck, rows, top = deck[3 * players :], [[None] * 5 for _ in order], None
                    seen.update(hands.get(seat, ()))
            case sk8.Anchor(card, slot):
                hand = hands[mover]
                pick = [moves[at].cards[place] for at, place in hand].index(card)
                anchors[number], rows[mover][slot] = (hand, pick), hand[pick]
                deck += hand[:pick] + hand[pick + 1 :]
                for owner in order * 4 if after.phase == "turn" else ():
                    rows[owner][rows[owner].index(None)] = deck.pop(0)
            case sk8.Draw():
                drawn = deck.pop(0)
                seen.update([drawn] * (mover == seat))
            case sk8.Swap(slot):
                top, rows[mover][slot] = rows[mover][slot], drawn
            case sk8.Take(slot):
                top, rows[mover][slot] = rows[mover][slot], top
            case sk8.Discard():
                top = drawn
            case sk8.Peek(owner, slot) if mover == seat:
                seen.add(rows[owner][slot])
            case sk8.Switch(a, i, b, j):
                rows[a][i], rows[b][j] = rows[b][j], rows[a][i]
        seen.add(top)
        if after.phase in ("deal", "over"):
            seen.update(ticket for row in rows for ticket in row)
    return seen, anchors
