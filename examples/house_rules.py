"""Seven house rules, each in a few lines. `python examples/house_rules.py` plays a match with each of two variants."""

from cardrules import combo, sk8combo
from cardrules.bots import play_match, quick_bot
from cardrules.variants import Adjust, Forbid, variant


def undoes_the_last_move(view, action, past):
    match past[-1:]:
        case [combo.Rotated(position=position)]:
            return action == combo.Rotate(position)
        case [combo.Switched(first=first, second=second)]:
            return action == combo.Switch(first, second)
    return False


def switches_two_wilds(view, action, past):
    return isinstance(action, combo.Switch) and view.line[action.first] == view.line[action.second] == "W"


def calls_early(view, action, past):
    return action == sk8combo.Drop() and view.turns < view.players


def touches_the_callers_row(view, action, past):
    if isinstance(action, sk8combo.Switch):
        return view.caller in (action.seat, action.other_seat)
    return isinstance(action, sk8combo.Peek) and action.seat == view.caller


def peeks_at_own_anchor_slot(view, action, past):
    anchors = [sk8combo.Peek(event.seat, event.slot) for event in past if isinstance(event, sk8combo.Anchored)]
    return action in anchors and action.seat == view.seat


def ten_more_for_failing(result, scores):
    return [score - 10 if seat == result.caller and not result.landed else score for seat, score in enumerate(scores)]


def halved_on_a_hundred(result, scores):
    return [
        score // 2 if points and score in (100, 200) else score
        for score, points in zip(scores, result.points, strict=True)
    ]


no_undoing = Forbid("H1", "A move may not undo the last one.", undoes_the_last_move)
no_passing = Forbid("H2", "Two wilds may not be switched.", switches_two_wilds)
no_early_call = Forbid("H3", "Nobody may call the drop until everyone has had a turn.", calls_early)
safe_caller = Forbid("H4", "The caller's row may not be peeked at or switched.", touches_the_callers_row)
no_drone_at_anchor = Forbid("H5", "You may not peek at the slot where you anchored.", peeks_at_own_anchor_slot)
costly_failure = Adjust("H6", "A failed drop costs 20.", ten_more_for_failing)
exact_halves = Adjust("H7", "A score that lands on exactly 100 or 200 is halved.", halved_on_a_hundred)

strict = variant(combo, "strict", [no_undoing, no_passing])
club = variant(sk8combo, "club", [no_early_call, safe_caller, no_drone_at_anchor, costly_failure, exact_halves])

if __name__ == "__main__":
    for rules in (strict, club):
        end = play_match(rules.new_game(3, seed=1), [quick_bot] * 3, seed=1, rules=rules).state
        print(f"{rules.name}: the scores are {end.scores} after {end.round} rounds.")
