"""A plain port of SK8COMBO that shares no code with the library. Each wrong port of sk8combo.toml is an edit of it."""

import json
import sys
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

LADDER = "ollie manual shove-it frontside-180 boardslide nosegrind kickflip heelflip smith-grind hardflip tre-flip"
HOUSE = {
    "target": 300,
    "stacking": "best",
    "tricks": [{"name": card, "id": card, "copies": 4} for card in [*LADDER.split(), "laser-flip"]],
    "specials": {"spy_drone": 4, "switch_up": 4, "wipeout": 3, "goat": 1},
    "combos": [
        {"groups": [2, 2], "placement": "anywhere", "bonus": 15},
        {"groups": [3], "placement": "anywhere", "bonus": 15},
        {"run": 3, "placement": "ordered", "bonus": 15},
        {"run": 4, "placement": "ordered", "bonus": 35},
        {"groups": [3, 2], "placement": "anywhere", "bonus": 40},
        {"groups": [4], "placement": "anywhere", "bonus": 55},
        {"run": 5, "placement": "ordered", "bonus": 60},
        {"groups": [5], "placement": "anywhere", "bonus": 75},
    ],
}
FIRING = ("spy-drone", "switch-up")
SLOTS = range(5)
WHEN = {  # the phase in which a move is possible, and the rule that says so
    "anchor": ("anchor", "S3.3"),
    "draw": ("turn", "S4.2"),
    "swap": ("drawn", "S4.3"),
    "discard": ("drawn", "S4.3"),
    "take": ("turn", "S4.4"),
    "skip": ("effect", "S5.1"),
    "peek": ("effect", "S5.2"),
    "switch": ("effect", "S5.4"),
    "drop": ("turn", "S6.1"),
}


@cache
class Edition:
    def __init__(self, text):
        self.data = data = json.loads(text)
        self.score, self.made = cache(self.score), cache(self.made)
        self.tricks, rung = {}, 0
        for place, trick in enumerate(data["tricks"]):
            rung = trick.get("rung", rung + 1)
            self.tricks[trick["id"]] = {"tags": [], "value": rung} | trick | {"rung": rung, "place": place}
        self.deck = [card for card, trick in self.tricks.items() for _ in range(trick["copies"])]
        for key in ("spy_drone", "switch_up", "wipeout", "goat"):
            self.deck += [key.replace("_", "-")] * data["specials"].get(key, 0)

    def in_order(self, cards):
        return sorted(cards, key=self.deck.index)

    def value(self, card):
        if card in self.tricks:
            return self.tricks[card]["value"]
        return 15 if card == "goat" else self.data.get("values", {}).get(card.replace("-", "_"), 0)

    def made(self, place, cards):
        return makes(self.data["combos"][place], [self.tricks[card] for card in cards])

    def score(self, row):
        wipeouts = [slot for slot in SLOTS if row[slot] == "wipeout"]
        live = [slot for slot in SLOTS if all(abs(slot - at) > 1 for at in wipeouts)]
        real = {slot: row[slot] for slot in live if row[slot] in self.tricks}
        goats = [slot for slot in live if row[slot] == "goat"]
        readings = []
        for picks in product([None, *self.tricks], repeat=len(goats)):
            standing = {slot: pick for slot, pick in zip(goats, picks, strict=True) if pick}
            tricks = real | standing
            values = {slot: self.value(standing.get(slot, row[slot])) for slot in live}
            made = [
                (place, slots)
                for place, combo in enumerate(self.data["combos"])
                for slots in placements(combo, sorted(tricks))
                if real.keys() & slots and self.made(place, tuple(map(tricks.get, slots)))
            ]
            for chosen in stackings(made, self.data["stacking"]):
                bonuses = [self.data["combos"][place]["bonus"] for place, _ in chosen]
                bonus, top = sum(bonuses), max(bonuses, default=0)
                total = sum(values.values()) + bonus
                best = (-bonus, len(standing), -total, -top)
                places = [self.tricks[pick]["place"] for pick in standing.values()]
                shown = ([place for place, _ in chosen], [slots for _, slots in chosen], places)
                worth = [b + sum(values[s] for s in slots) for b, (_, slots) in zip(bonuses, chosen, strict=True)]
                reading = {
                    "bonus": bonus,
                    "stand_ins": [standing.get(slot) for slot in SLOTS],
                    "total": total,
                    "combos": [{"combo": place, "slots": list(slots)} for place, slots in chosen],
                }
                readings.append((best, shown, reading, top, max(worth, default=0)))
        return min(readings, key=lambda each: each[:2])[2:]


def placements(combo, slots):
    size = sum(combo.get("groups", ())) or combo.get("run") or combo.get("same_tag") or len(combo.get("cards", ()))
    terms = combo.get("shape", "*" * size)
    spread = [at for at, term in enumerate(terms) if term != "_"]
    if combo["placement"] == "anywhere":
        return combinations(slots, len(spread))
    ways = [tuple(start + at for at in spread) for start in range(6 - len(terms))]
    return [way for way in ways if set(way) <= set(slots)]


def makes(combo, tricks):
    ordered, rungs = combo["placement"] == "ordered", [trick["rung"] for trick in tricks]
    shared = set.intersection(*(set(trick["tags"]) for trick in tricks))
    if "tag" in combo and not shared & set(combo["tag"]):
        return False
    if "groups" in combo:
        return sorted(Counter(trick["id"] for trick in tricks).values()) == sorted(combo["groups"])
    if "run" in combo:
        run = list(range(min(rungs), min(rungs) + len(rungs)))
        return rungs in (run, run[::-1]) if ordered else sorted(rungs) == run
    if "same_tag" in combo:
        return bool(shared)
    terms = [term for term in combo.get("shape") or combo["cards"] if term != "_"]
    return any(meets(terms, order) for order in ([tricks] if ordered else permutations(tricks)))


def meets(terms, tricks):
    pairs = list(zip(terms, tricks, strict=True))
    letters = {term: trick for term, trick in pairs if term[0] == "$" and "+" not in term}
    for term, trick in pairs:
        if "+" in term:
            letter, above = term.split("+")
            met = trick["rung"] == letters[letter]["rung"] + int(above)
        elif term[0] == "$":
            met = trick is letters[term]
        else:
            met = term[1:] in trick["tags"] if term[0] == "#" else term in ("*", trick["name"])
        if not met:
            return False
    return len({trick["id"] for trick in letters.values()}) == len(letters)


def stackings(made, stacking):
    if stacking == "best":
        return [[], *([one] for one in made)]
    if stacking == "all":
        return [sorted(dict(reversed(made)).items())]
    ways = [[]]
    for one in made:
        ways += [[*way, one] for way in ways if not any(set(other[1]) & set(one[1]) for other in way)]
    return ways


class Card:
    """One card of a round, with the shuffle that it came from and who has been shown it."""

    def __init__(self, name, origin):
        self.name, self.origin, self.seen_by, self.public = name, origin, set(), False

    def to(self, seat):
        return self.name if self.public or seat in self.seen_by else None

    def trace(self):
        if self.public:
            return {"origin": 0, "seen_by": [], "public": True}
        return {"origin": self.origin, "seen_by": sorted(self.seen_by), "public": False}


def names(cards):
    return [card and card.name for card in cards]


def read_place(word):
    return [int(number) - 1 for number in word[1:].split(":")]


class Match:
    def __init__(self, setup):
        self.players, self.dealer, self.options = setup["players"], setup["first"], setup["options"]
        self.edition = Edition(json.dumps(self.options.get("edition", HOUSE)))
        self.cards = self.edition.deck
        self.target = self.options.get("target", self.edition.data["target"])
        self.round, self.scores, self.winners, self.last_round = 1, [0] * self.players, [], None
        self.seats, self.events = range(self.players), []
        self.gather()

    def gather(self):
        self.phase, self.mover, self.caller, self.drawn, self.peek = "deal", self.dealer, None, None, None
        self.deck, self.pile, self.turns, self.reshuffles = [], [], 0, 0
        self.hands, self.rows = [[] for _ in self.seats], [[None] * 5 for _ in self.seats]

    def to_shuffle(self):
        return self.cards if self.phase == "deal" else names(self.pile[:-1]) if self.phase == "reshuffle" else []

    def legal(self):
        slots = range(1, 6)
        places = [(seat, f"p{seat + 1}:{slot}") for seat in self.seats for slot in slots]
        if self.phase == "anchor":
            return [f"anchor {card} {slot}" for card in set(names(self.hands[self.mover])) for slot in slots]
        if self.phase == "turn":
            takes = [f"take {slot}" for slot in slots] if self.pile else []
            return ["draw", *takes, *(["drop"] if self.caller is None else [])]
        if self.phase == "drawn":
            return ["discard", *(f"swap {slot}" for slot in slots)]
        if self.phase == "effect" and self.pile[-1].name == "spy-drone":
            return ["skip", *(f"peek {place}" for owner, place in places)]
        if self.phase == "effect":
            return ["skip", *(f"switch {one} {other}" for (a, one), (b, other) in combinations(places, 2) if a != b)]
        return []

    def refusal(self, verb, words):
        if self.phase == "over":
            return "S2.1"
        if (verb == "shuffle") != (self.phase in ("deal", "reshuffle")):
            return "S2.2"
        if verb == "shuffle":
            return None if sorted(words) == sorted(self.to_shuffle()) else "S2.3"
        places = [read_place(word) for word in words if ":" in word]
        if any(seat >= self.players or slot > 4 for seat, slot in places) or words[-1:] == ["6"]:
            return "S2.5"
        phase, rule = WHEN[verb]
        if self.phase != phase:
            return "S3.3" if self.phase == "anchor" else rule
        if verb == "anchor" and words[0] not in names(self.hands[self.mover]):
            return "S3.4"
        if verb == "take" and not self.pile:
            return "S4.5"
        if places and self.pile[-1].name != FIRING[verb == "switch"]:
            return rule
        if verb == "switch" and places[0][0] == places[1][0]:
            return "S5.5"
        return "S6.2" if verb == "drop" and self.caller is not None else None

    def tell(self, kind, secret=None, **fields):
        """`secret` has the fields as anyone but the mover is told them."""
        self.events.append(({"type": kind} | fields, self.mover, secret or {}))

    def play(self, verb, words):
        self.events = []
        if verb != "shuffle":
            self.peek = None
        getattr(self, f"do_{verb}")(*words)

    def do_shuffle(self, *cards):
        if self.phase == "reshuffle":
            self.reshuffles += 1
            self.tell("reshuffled", number=self.reshuffles, cards=self.edition.in_order(cards))
            self.deck, self.pile = [Card(name, self.reshuffles) for name in cards], self.pile[-1:]
            self.phase = "turn"
            return
        self.deck = [Card(name, 0) for name in cards]
        for turn in range(3 * self.players):
            seat = (self.dealer + turn) % self.players
            self.hands[seat].append(self.deck.pop(0))
            self.hands[seat][-1].seen_by.add(seat)
        self.phase = "anchor"
        self.tell("dealt", round=self.round, dealer=self.dealer)

    def do_anchor(self, name, number):
        hand, slot = self.hands[self.mover], int(number) - 1
        self.rows[self.mover][slot] = hand.pop(names(hand).index(name))
        self.tell("anchored", {"card": None, "under": []}, seat=self.mover, slot=slot, card=name, under=names(hand))
        self.deck += hand
        self.hands[self.mover], self.mover = [], (self.mover + 1) % self.players
        if not any(self.hands):
            for turn in range(4 * self.players):
                row = self.rows[(self.dealer + turn) % self.players]
                row[row.index(None)] = self.deck.pop(0)
            self.phase, self.mover = "turn", self.dealer
            self.tell("blind_dealt", deck_size=len(self.deck))

    def do_draw(self):
        self.phase, self.drawn = "drawn", self.deck.pop(0)
        self.drawn.seen_by.add(self.mover)
        self.tell("drew", {"card": None}, seat=self.mover, card=self.drawn.name)

    def replace(self, slot, card):
        out, self.rows[self.mover][slot] = self.rows[self.mover][slot], card
        return out

    def do_swap(self, number):
        out = self.replace(int(number) - 1, self.drawn)
        self.tell("swapped", seat=self.mover, slot=int(number) - 1, discarded=out.name)
        self.land(out, "swap")

    def do_discard(self):
        self.tell("discarded", seat=self.mover, card=self.drawn.name)
        self.land(self.drawn, "discard")

    def do_take(self, number):
        taken = self.pile.pop()
        out = self.replace(int(number) - 1, taken)
        self.tell("took", seat=self.mover, slot=int(number) - 1, card=taken.name, discarded=out.name)
        self.land(out, "take")

    def land(self, card, verb):
        fires = card.name in FIRING
        self.drawn, card.public = None, True
        self.pile.append(card)
        if fires:
            self.phase = "effect"
            self.tell("fired", seat=self.mover, card=card.name)
        else:
            self.end_turn()

    def do_peek(self, word):
        owner, slot = read_place(word)
        card, self.peek = self.rows[owner][slot], (self.mover, owner, slot)
        card.seen_by.add(self.mover)
        self.tell("peeked", {"card": None}, seat=self.mover, owner=owner, slot=slot, card=card.name)
        self.end_turn()

    def do_switch(self, *words):
        (a, i), (b, j) = first, second = sorted(map(read_place, words))
        self.rows[a][i], self.rows[b][j] = self.rows[b][j], self.rows[a][i]
        self.tell("switched", seat=self.mover, first=first, second=second)
        self.end_turn()

    def do_skip(self):
        self.tell("skipped", seat=self.mover, card=self.pile[-1].name)
        self.end_turn()

    def do_drop(self):
        self.caller = self.mover
        self.tell("dropped", seat=self.mover)
        self.end_turn()

    def end_turn(self):
        self.turns, self.mover = self.turns + 1, (self.mover + 1) % self.players
        at_limit = self.caller is None and self.turns == self.options.get("turn_limit")
        if self.mover == self.caller or at_limit:
            self.end_round()
        else:
            self.phase = "turn" if self.deck else "reshuffle"

    def end_round(self):
        rows, caller, options = [names(row) for row in self.rows], self.caller, self.options
        readings, tops, worths = map(list, zip(*map(self.edition.score, map(tuple, rows)), strict=True))
        points = [reading["total"] for reading in readings]
        best = list(worths if options.get("tie_break") == "bonus_and_cards" else tops)
        landed = False
        if caller is not None:
            bonus = readings[caller]["bonus"]
            cards = [reading["total"] - reading["bonus"] for reading in readings]
            rivals = list(cards if options.get("drop_compares") == "cards" else points)
            landed = rivals.pop(caller) > max(rivals)
            if options.get("drop_needs_combo") and not bonus:
                landed = False
            if landed:
                points[caller] *= 2
            elif options.get("failed_drop_keeps_bonus"):
                points[caller], best[caller] = bonus - 10, tops[caller]
            else:
                points[caller], best[caller] = -10, 0
        self.last_round = {"rows": rows, "caller": caller, "readings": readings, "landed": landed, "points": points}
        self.scores = [score + gain for score, gain in zip(self.scores, points, strict=True)]
        for seat in self.seats:
            self.tell("revealed", seat=seat, reading=readings[seat])
        self.tell("round_ended", round=self.round, result=self.last_round, scores=self.scores)
        if max(self.scores) >= self.target or self.round == options.get("round_limit"):
            return self.end_match(best)
        if options.get("dealer_rotates", True):
            self.dealer = (self.dealer + 1) % self.players
        self.round += 1
        return self.gather()

    def end_match(self, best):
        enough = max(self.scores)
        if self.options.get("all_past_target_tie"):
            enough = min(enough, self.target)
        tied = [seat for seat in self.seats if self.scores[seat] >= enough]
        self.winners = [seat for seat in tied if best[seat] == max(best[other] for other in tied)]
        self.phase, self.peek = "over", None
        for row in self.rows:
            for card in row:
                card.public = True
        self.tell("match_ended", winners=self.winners, scores=self.scores)

    def public(self):
        keys = ("last_round", "scores", "winners", "round", "dealer", "phase", "caller", "turns")
        to_act = None if self.phase in ("deal", "reshuffle", "over") else self.mover
        return {key: getattr(self, key) for key in keys} | {"to_act": to_act}

    def position(self):
        state = {
            "effect": self.pile[-1].name if self.phase == "effect" else None,
            "hands": [names(hand) for hand in self.hands],
            "rows": [names(row) for row in self.rows],
            "drawn": self.drawn and self.drawn.name,
            "pile": names(self.pile),
            "deck": names(self.deck),
            "to_shuffle": sorted(self.to_shuffle()),
        }
        return {"state": self.public() | state, "legal": self.legal()}

    def memory(self, seat):
        pools = {}
        for cards in (*self.rows, *self.hands, self.deck, [self.drawn]):
            for card in cards:
                if card and not card.to(seat):
                    pools.setdefault(card.origin, []).append(card.name)
        return {
            "rows": [[card and card.trace() for card in row] for row in self.rows],
            "drawn": self.drawn and self.drawn.trace(),
            "under_deck": [[*card.seen_by, card.to(seat)] for card in self.deck if card.seen_by],
            "reshuffles": self.reshuffles,
            "pools": [{"origin": origin, "cards": self.edition.in_order(pools[origin])} for origin in sorted(pools)],
        }

    def seen(self, seat):
        hand = [] if seat is None else names(self.hands[seat])
        filled = [next((slot for slot in SLOTS if row[slot]), None) for row in self.rows]
        view = self.public() | {
            "seat": seat,
            "players": self.players,
            "is_over": self.phase == "over",
            "anchor_slots": filled if self.phase == "anchor" else [None] * self.players,
            "peeked": self.peek and list(self.peek[1:]),
            "deck_size": len(self.deck),
            "pile_size": len(self.pile),
            "pile": names(self.pile),
            "rows": [[card and card.to(seat) for card in row] for row in self.rows],
            "hand": hand,
            "drawn": self.drawn and self.drawn.to(seat),
            "memory": self.memory(seat),
            "legal_actions": self.legal() if seat == self.mover else [],
        }
        bare = {"pile": view["pile"][-1:], "drawn": view["drawn"] if seat == self.mover else None, "memory": None}
        if self.phase != "over":
            rows = enumerate(view["rows"])
            bare["rows"] = [
                [row[at] if self.peek == (seat, owner, at) else None for at in SLOTS] for owner, row in rows
            ]
        events = [event if seat == mover else event | secret for event, mover, secret in self.events]
        events = [event | {"hand": hand} if event["type"] == "dealt" else event for event in events]
        return {"events": events, "view": view, "without_recall": view | bare}


class Port:
    def __call__(self, request):
        if isinstance(request, str):
            verb, *words = request.split()
            if rule := self.match.refusal(verb, words):
                return {"refused": rule}
            self.match.play(verb, words)
        elif "game" in request:
            self.match = Match(request)
        else:
            return self.match.seen(request["seat"])
        return self.match.position()


if __name__ == "__main__":
    port = Port()
    for text in sys.stdin:
        print(json.dumps(port(json.loads(text))), flush=True)
