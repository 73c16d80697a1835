"""The machine for SK8COMBO. It works out each step for itself, on plain lists of cards."""

from typing import Any

from .. import combo, sk8combo
from ..sk8combo import Anchor, Discard, Draw, Drop, Peek, Shuffle, Swap, Switch, Take
from ..sk8combo.judging.scoring import plain_score
from ..variants import Adjust
from .machine import RulesetMachine, expect


class Sk8comboMachine(RulesetMachine):
    """Plays SK8COMBO over all player counts and options and generated editions, and checks each step."""

    ruleset = sk8combo

    def _odd_actions(self) -> list[Any]:
        junk: Any = [None]
        card, players = self.state.options.edition.cards[0], self.state.players
        off_the_row = [move for slot in (-1, 5) for move in (Anchor(card, slot), Swap(slot), Take(slot), Peek(0, slot))]
        bad_switches = [Switch(0, 0, 0, 1), Switch(1, 0, 0, 0), Switch(0, 0, players, 0), Switch(-1, 0, 0, 0)]
        malformed = [Anchor(junk, 0), Swap(junk), Peek(-1, 0), Peek(players, 0), Peek(junk, 0), combo.Switch(0, 1)]
        return [*super()._odd_actions(), *off_the_row, *bad_switches, *malformed]

    def check_step(self, before: Any, action: Any, after: Any) -> None:
        if before.phase == "reshuffle":
            expect(after.rows == before.rows, "S4.7: a reshuffle leaves the rows alone")
        if isinstance(action, Shuffle | Anchor):
            return
        mover, players = before.to_act, before.players
        expect(mover == (before.dealer + before.turns) % players, "S4.1: turns pass clockwise")
        expect(mover != before.caller, "S6.3: the caller makes no further move")
        expect(action != Drop() or before.caller is None, "S6.2: one call a round")
        caller = mover if action == Drop() else before.caller
        rows, landed = _rows_after(before, action)
        if caller is not None and rows[caller] != list(before.rows[caller]):
            self.reach("caller's row switched")
        fires = landed in ("spy-drone", "switch-up")
        expect((after.phase == "effect") == fires, "S5.1: a Spy Drone or Switch Up fires when it lands")
        ends_turn = not fires and action != Draw()
        is_last = before.turns + 1 == before.options.turn_limit if caller is None else (mover + 1) % players == caller
        ends = ends_turn and is_last
        expect(ends == (after.is_over or after.round > before.round), "S6.3, S6.6: when the round ends")
        expect(list(map(list, after.last_round.rows if ends else after.rows)) == rows, "S4.7: slots are locked")
        if ends:
            self._check_scoring(before, after, rows, caller)
            return
        expect((after.turns, after.caller) == (before.turns + ends_turn, caller), "S4.1, S6.1: the turns and the call")
        expect(after.scores == before.scores, "S10.1: scores wait for the round")
        expect(landed is None or after.pile[-1] == landed, "S4.3: the card lands on top of the pile")
        if after.deck_size > before.deck_size or after.phase == "reshuffle":
            self.reach("reshuffle")

    def _check_scoring(self, before: Any, after: Any, rows: list[list[str]], caller: int | None) -> None:
        options = before.options
        readings = [plain_score(row, options.edition) for row in rows]
        points = [reading.total for reading in readings]
        tops = [_best_combo(r, with_cards=options.tie_break == "bonus_and_cards") for r in readings]  # S10.6
        compared = [r.total - r.bonus * (options.drop_compares == "cards") for r in readings]  # S9.6
        if caller is None:
            self.reach("no caller")
        elif (readings[caller].bonus or not options.drop_needs_combo) and all(  # S9.7
            compared[caller] > total for seat, total in enumerate(compared) if seat != caller
        ):
            self.reach("landed drop")
            points[caller] *= 2
        else:
            self.reach("failed drop")
            kept = readings[caller].bonus - 10, _best_combo(readings[caller], with_cards=False)  # S9.5
            points[caller], tops[caller] = kept if options.failed_drop_keeps_bonus else (-10, 0)
        scores = [score + gained for score, gained in zip(before.scores, points, strict=True)]
        for rule in getattr(self.ruleset, "house_rules", ()):
            if isinstance(rule, Adjust):
                scores = list(rule.scores(after.last_round, tuple(scores)))
        expect(list(after.scores) == scores and list(after.last_round.points) == points, "S9.2, S9.3: the points")
        if max(scores) >= options.target or before.round == options.round_limit:
            leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
            if options.all_past_target_tie:  # S10.5
                leaders = [seat for seat, score in enumerate(scores) if score >= options.target] or leaders
            winners = [seat for seat in leaders if tops[seat] == max(tops[other] for other in leaders)]
            expect(list(after.winners) == winners, "S10.2, S10.3: the winners")
        else:
            dealer = (before.dealer + options.dealer_rotates) % before.players
            expect(not after.is_over and after.dealer == dealer, "S3.1: the next round's dealer")


def _best_combo(row: sk8combo.RowScore, with_cards: bool) -> int:
    cards = [slot.value if with_cards else 0 for slot in row.slots]
    return max((made.bonus + sum(cards[slot] for slot in made.slots) for made in row.combos), default=0)


def _rows_after(before: Any, action: object) -> tuple[list[list[str]], str | None]:
    """The rows as the action should leave them, and the card that it puts on the pile."""
    rows, landed = [list(row) for row in before.rows], None
    own = rows[before.to_act]
    match action:
        case Swap(slot):
            landed, own[slot] = own[slot], before.drawn
        case Take(slot):
            landed, own[slot] = own[slot], before.pile[-1]
        case Discard():
            landed = before.drawn
        case Switch(a, i, b, j):
            expect(a != b, "S5.5: a switch names two rows")
            rows[a][i], rows[b][j] = rows[b][j], rows[a][i]
    return rows, landed
