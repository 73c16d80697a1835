"""An observer of SK8COMBO who is told one seat's events and follows the cards by hand. It never sees a state."""

from collections import Counter
from dataclasses import dataclass, field

from cardrules import sk8combo as sk8


@dataclass
class Piece:
    card: str | None = None
    origin: int = 0
    seen_by: set = field(default_factory=set)
    public: bool = False


class Tracker:
    def __init__(self, players, edition):
        self.players, self.edition = players, edition
        self.clear()

    def clear(self):
        self.rows = [[None] * 5 for _ in range(self.players)]
        self.hand, self.pile, self.deck, self.drawn, self.pools = (), [], [], None, {}

    def learn(self, piece, card):
        if card is not None and piece.card is None:
            assert self.pools[piece.origin][card] > 0, f"{card} cannot have come from shuffle {piece.origin}"
            self.pools[piece.origin][card] -= 1
            piece.card = card
        assert card in (None, piece.card), f"{piece.card} has turned into {card}"
        return piece

    def discard(self, piece, card):
        self.pile.append(self.learn(piece, card).card)

    def see(self, event):
        match event:
            case sk8.Dealt(_, dealer, hand):
                self.dealer, self.hand = dealer, hand
                self.pools = {0: Counter(self.edition.deck) - Counter(hand)}
                self.deck = [Piece() for _ in range(len(self.edition.deck) - 3 * self.players)]
            case sk8.Anchored(seat, slot, card, under):
                self.rows[seat][slot] = Piece(card, seen_by={seat})
                self.deck += [Piece(known, seen_by={seat}) for known in under or (None, None)]
                self.hand = () if card else self.hand
            case sk8.BlindDealt(deck_size):
                for turn in range(4 * self.players):
                    row = self.rows[(self.dealer + turn) % self.players]
                    row[row.index(None)] = self.deck.pop(0)
                assert deck_size == len(self.deck)
            case sk8.Drew(seat, card):
                self.drawn = self.learn(self.deck.pop(0), card)
                self.drawn.seen_by.add(seat)
            case sk8.Swapped(seat, slot, discarded):
                self.discard(self.rows[seat][slot], discarded)
                self.rows[seat][slot], self.drawn = self.drawn, None
            case sk8.Discarded(_, card):
                self.discard(self.drawn, card)
                self.drawn = None
            case sk8.Took(seat, slot, card, discarded):
                assert self.pile.pop() == card
                self.discard(self.rows[seat][slot], discarded)
                self.rows[seat][slot] = Piece(card, public=True)
            case sk8.Peeked(seat, owner, slot, card):
                self.learn(self.rows[owner][slot], card).seen_by.add(seat)
            case sk8.Switched(_, (a, i), (b, j)):
                self.rows[a][i], self.rows[b][j] = self.rows[b][j], self.rows[a][i]
            case sk8.Reshuffled(number, cards):
                assert not self.deck
                assert Counter(cards) == Counter(self.pile[:-1])
                self.pools[number], self.pile = Counter(cards), self.pile[-1:]
                self.deck = [Piece(origin=number) for _ in cards]
            case sk8.Revealed(seat, reading):
                for piece, slot in zip(self.rows[seat], reading.slots, strict=True):
                    self.learn(piece, slot.card).public = True
            case sk8.Fired(_, card) | sk8.Skipped(_, card):
                assert self.pile[-1] == card

    def tell(self, events):
        for event in events:
            self.see(event)
        if events and isinstance(events[-1], sk8.RoundEnded):  # and not the match: the cards are gathered
            self.clear()
