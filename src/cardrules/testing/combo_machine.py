"""The machine for Combo. It works out each step for itself, on plain lists of cards."""

from collections import Counter
from typing import Any

from .. import combo, sk8combo
from ..combo import Card, Play, Rotate, Switch
from .machine import RulesetMachine, expect


def _either_way_up(*cards: str) -> Counter[str]:
    return Counter("".join(sorted(card)) for card in cards)


class ComboMachine(RulesetMachine):
    """Plays Combo over all player counts and options, and checks each step against the rules."""

    ruleset = combo

    def _odd_actions(self) -> list[Any]:
        junk: Any = [None]
        off_the_line = [Rotate(-1), Rotate(18), Switch(-1, 0), Switch(0, 18), Switch(1, 1), Switch(1, 0)]
        malformed = [Play(junk, "left"), Play(Card.W, junk), Rotate(junk), Switch(0, junk)]
        return [*super()._odd_actions(), *off_the_line, *malformed, sk8combo.Draw(), sk8combo.Switch(0, 0, 1, 0)]

    def check_step(self, before: Any, action: Any, after: Any) -> None:
        if not isinstance(action, combo.Shuffle):
            self._check_turn(before, action, after)
        if after.to_act is not None and not after.line:
            size = {2: 9, 3: 6, 4: 4, 5: 3}[after.players]
            expect(after.hand_sizes == (size,) * after.players and after.to_act == after.starter, "C2.1: the deal")

    def _check_turn(self, before: Any, action: Any, after: Any) -> None:
        mover, options = before.to_act, before.options
        expect(isinstance(action, Play) or len(before.line) >= before.players, "C3.5: a first turn is a play")
        line = _line_after(list(before.line), action)
        idle = 0 if isinstance(action, Play) or options.stall_limit is None else before.idle + 1
        won = combo.find_chain(line, cross_lanes=options.chains_cross_lanes)  # `apply` uses its quick twin
        if won or idle == options.stall_limit:
            self._check_ending(before, after, line, mover if won else None)
            return
        hands = [_either_way_up(*hand) for hand in before.hands]
        if isinstance(action, Play):
            hands[mover] -= _either_way_up(action.card)
        expect([_either_way_up(*hand) for hand in after.hands] == hands, "C4.1: only a play changes a hand")
        expect(list(after.line) == line and after.idle == idle, f"the line after {action}")
        expect(after.to_act == (mover + 1) % before.players, "C3.4: turns pass clockwise")
        expect((after.round, after.scores) == (before.round, before.scores), "C8.6: only a chain ends a round")

    def _check_ending(self, before: Any, after: Any, line: list[str], winner: int | None) -> None:
        self.reach("void round" if winner is None else "chain")
        scores = tuple(score + (seat == winner) for seat, score in enumerate(before.scores))
        result = after.last_round
        expect(result and (result.winner, list(result.line), after.scores) == (winner, line, scores), "C8.1: the round")
        if max(scores) == before.options.rounds_to_win:
            expect(after.winners == (winner,), "C9.1: the rounds to win end the match")
            return
        by_winner = winner is not None and before.options.next_starter == "winner"
        moves_on = before.options.next_starter != "same"  # C8.8
        starter = winner if by_winner else (before.starter + moves_on) % before.players
        expect((after.round, after.starter, after.line) == (before.round + 1, starter, ()), "C8.4: the next round")
        expect(not after.is_over, "C9.1: the match goes on")


def _line_after(line: list[str], action: object) -> list[str]:
    match action:
        case Play(card, end):
            line.insert(0 if end == "left" else len(line), card)
        case Rotate(position):
            expect(len(line[position]) == 2, "C5.2: only doubles rotate")
            line[position] = line[position][::-1]
        case Switch(first, second):
            line[first], line[second] = line[second], line[first]
    return line
