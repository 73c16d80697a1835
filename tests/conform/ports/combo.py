"""A plain port of Combo that shares no code with the library. Each wrong port of combo.toml is an edit of this text."""

import json
import sys
from itertools import combinations, pairwise

SYMBOLS = "HCSTD"
DECK = sorted([*SYMBOLS, *map("".join, combinations(SYMBOLS, 2)), "W", "W", "W"])
HAND_SIZES = {2: 9, 3: 6, 4: 4, 5: 3}
DEFAULTS = {"chains_cross_lanes": True, "rounds_to_win": 3, "next_starter": "clockwise", "stall_limit": None}


def upright(card):
    return "".join(sorted(card, key="HCSTDW".index))


def lanes(card, symbol):
    return {lane for lane in (0, -1) if card == "W" or card[lane] == symbol}


def find_chain(line, cross_lanes):
    for start in range(len(line) - 4):
        for symbol in SYMBOLS:
            five = [lanes(card, symbol) for card in line[start : start + 5]]
            joints = [left & right for left, right in pairwise(five)]
            if all(joints) and (cross_lanes or set.intersection(*joints)):
                return {"start": start, "symbol": symbol}
    return None


class Match:
    def __init__(self, setup):
        self.players, self.options = setup["players"], DEFAULTS | setup["options"]
        self.starter = setup["first"]
        self.round, self.scores, self.winners, self.last_round = 1, [0] * self.players, [], None
        self.events = []
        self.gather()

    def gather(self):
        self.phase, self.to_act, self.idle = "shuffle", None, 0
        self.line, self.aside, self.hands = [], [], [[] for _ in range(self.players)]

    def must_play(self):
        return len(self.line) < self.players

    def legal(self):
        if self.phase != "turn":
            return []
        hand, places = self.hands[self.to_act], range(1, len(self.line) + 1)
        faces = {face for card in hand for face in (card, card[::-1])}
        plays = [f"play {face} {end}" for face in faces for end in ("left", "right")]
        rotations = [f"rotate {at}" for at in places if len(self.line[at - 1]) == 2]
        switches = [f"switch {a} {b}" for a, b in combinations(places, 2)]
        return plays if self.must_play() else plays + rotations + switches

    def refusal(self, verb, words):
        if self.phase == "over":
            return "C3.1"
        if (verb == "shuffle") != (self.phase == "shuffle"):
            return "C3.2"
        if verb == "shuffle":
            return None if sorted(map(upright, words)) == DECK else "C3.3"
        if verb == "play":
            return None if upright(words[0]) in self.hands[self.to_act] else "C4.1"
        if self.must_play():
            return "C3.5"
        places = [int(word) - 1 for word in words]
        if verb == "rotate":
            return "C5.1" if places[0] >= len(self.line) else None if len(self.line[places[0]]) == 2 else "C5.2"
        return "C6.1" if max(places) >= len(self.line) or places[0] == places[1] else None

    def deal(self, cards):
        count = self.players * HAND_SIZES[self.players]
        for at, card in enumerate(cards[:count]):
            self.hands[(self.starter + at) % self.players].append(upright(card))
        self.aside = [upright(card) for card in cards[count:]]
        self.phase, self.to_act = "turn", self.starter
        size = HAND_SIZES[self.players]
        self.events = [{"type": "dealt", "round": self.round, "starter": self.starter, "hand_size": size}]

    def move(self, verb, words):
        mover, line, limit = self.to_act, self.line, self.options["stall_limit"]
        if verb == "play":
            card, end = words
            self.hands[mover].remove(upright(card))
            line.insert(0 if end == "left" else len(line), card)
            self.events = [{"type": "played", "seat": mover, "card": card, "end": end}]
        elif verb == "rotate":
            at = int(words[0]) - 1
            line[at] = line[at][::-1]
            self.events = [{"type": "rotated", "seat": mover, "position": at, "card": line[at]}]
        else:
            a, b = sorted(int(word) - 1 for word in words)
            line[a], line[b] = line[b], line[a]
            self.events = [{"type": "switched", "seat": mover, "first": a, "second": b}]
        self.idle = 0 if verb == "play" or limit is None else self.idle + 1
        self.to_act = (mover + 1) % self.players
        chain = find_chain(line, self.options["chains_cross_lanes"])
        if chain:
            self.end_round(mover, chain)
        elif self.idle == limit:
            self.end_round(None, None)

    def end_round(self, winner, chain):
        self.last_round = {"line": list(self.line), "winner": winner, "chain": chain}
        self.scores = [score + (seat == winner) for seat, score in enumerate(self.scores)]
        self.events += [{"type": "round_ended", "round": self.round, "result": self.last_round, "scores": self.scores}]
        if max(self.scores) >= self.options["rounds_to_win"]:
            self.phase, self.to_act, self.idle, self.winners = "over", None, 0, [winner]
            self.events += [{"type": "match_ended", "winners": self.winners, "scores": self.scores}]
            return
        if self.options["next_starter"] == "winner" and winner is not None:
            self.starter = winner
        elif self.options["next_starter"] != "same":
            self.starter = (self.starter + 1) % self.players
        self.round += 1
        self.gather()

    def public(self):
        names = ("last_round", "scores", "winners", "round", "starter", "idle", "to_act")
        return {name: getattr(self, name) for name in names} | {"line": list(self.line)}

    def position(self):
        state = {"phase": self.phase, "hands": [sorted(hand) for hand in self.hands], "aside": sorted(self.aside)}
        state["to_shuffle"] = DECK if self.phase == "shuffle" else []
        return {"state": self.public() | state, "legal": self.legal()}

    def seen(self, seat):
        hand = [] if seat is None else sorted(self.hands[seat])
        view = self.public() | {"seat": seat, "players": self.players, "is_over": self.phase == "over", "hand": hand}
        view["hand_sizes"] = [len(held) for held in self.hands]
        view["legal_actions"] = self.legal() if seat == self.to_act else []
        events = [event | {"hand": hand} if event["type"] == "dealt" else event for event in self.events]
        return {"events": events, "view": view, "without_recall": view}


class Port:
    def __call__(self, request):
        if isinstance(request, str):
            verb, *words = request.split()
            if rule := self.match.refusal(verb, words):
                return {"refused": rule}
            self.match.deal(words) if verb == "shuffle" else self.match.move(verb, words)
        elif "game" in request:
            self.match = Match(request)
        else:
            return self.match.seen(request["seat"])
        return self.match.position()


if __name__ == "__main__":
    port = Port()
    for text in sys.stdin:
        print(json.dumps(port(json.loads(text))), flush=True)
