"""A table that keeps the state to itself. Seats are sent JSON views and events, and send back actions as text."""

import random

from cardrules import CardRulesError, bots, combo, sk8combo, snapshots


class Table:
    """`send(seat, text)` is your way to reach a seat, such as its socket. Seat `None` is the spectators."""

    def __init__(self, rules, players, send, seed=None):
        self._rules, self._send = rules, send
        self._state = rules.new_game(players, seed=seed)  # leave the seed out for real play: it tells every card
        self._seats = [*range(players), None]
        self._tell({seat: rules.opening_events(self._state, seat) for seat in self._seats})

    def move(self, seat, text):
        """Take a move from a seat. Returns why it was refused, for that seat alone, or `None`."""
        rules, state = self._rules, self._state
        if state.is_over:
            return "The match is over."
        # This must come first. `apply` moves for whoever is to act, and its refusals tell what that seat holds.
        if seat != state.to_act:
            return "It is not your turn."
        try:
            action = rules.parse_action(state, text)
            self._state = rules.apply(state, action)
        except CardRulesError as error:
            return str(error)
        # Pass on events, never the action: an anchor names a secret card.
        self._tell({seat: rules.events(state, action, seat) for seat in self._seats})
        return None

    def _tell(self, events):
        for seat in self._seats:
            self._send(seat, snapshots.dumps(events[seat]))
            self._send(seat, snapshots.dumps(self._rules.view(self._state, seat)))


def play(rules, players, seed):
    """A match between bots that have only what the table sends them. Prints the end, as the spectators saw it."""
    inboxes = {seat: [] for seat in [*range(players), None]}
    table = Table(rules, players, lambda seat, text: inboxes[seat].append(text), seed)
    rng = random.Random(0)
    while (seat := snapshots.loads(inboxes[None][-1]).to_act) is not None:
        view = snapshots.loads(inboxes[seat][-1])
        if refusal := table.move(seat, str(bots.quick_bot(view, rng))):
            raise SystemExit(refusal)
    print(f"{rules.name}, after {len(inboxes[None]) // 2 - 1} moves:")
    for event in snapshots.loads(inboxes[None][-2]):
        print(" ", event)


if __name__ == "__main__":
    play(combo, 3, seed=1)
    play(sk8combo, 2, seed=1)
