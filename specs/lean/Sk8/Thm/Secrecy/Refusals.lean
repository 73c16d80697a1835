import Sk8.Thm.Secrecy.Sound

/-! # Refusals are safe -/

namespace Sk8.Seat

theorem top_of_view (v recall m) : (view v recall m).pile.getD 0 default = m.state.pile.getD 0 default := by
  cases recall <;> simp [view]

/-- S11.1: if the seat to move has the same view in two runs, from any set-ups, any action is refused in both by the
same rule, or in neither. A view without recall is enough. -/
theorem refusals_are_safe {u u' : SetUp} {actions others : List Action} {seat : Nat} {recall : Bool}
    (plays : u.Plays actions) (plays' : u'.Plays others) (moves : (u.start.after actions).state.toAct = some seat)
    (same : view (some seat) recall (u'.start.after others) = view (some seat) recall (u.start.after actions))
    (a : Action) : refusal (u'.start.after others).state a = refusal (u.start.after actions).state a := by
  have fired := plays.sound.fired
  have fired' := plays'.sound.fired
  generalize u.start.after actions = m, u'.start.after others = m' at *
  have moves' : m'.state.toAct = some seat := (congrArg View.toAct same).trans moves
  have mover {s : State} (h : s.toAct = some seat) : s.mover = seat := by grind [State.toAct]
  have hand : m'.state.hand m'.state.mover = m.state.hand m.state.mover := by
    rw [mover moves, mover moves']
    exact congrArg View.hand same
  have players : m'.state.players = m.state.players := congrArg View.players same
  have caller : m'.state.caller = m.state.caller := congrArg View.caller same
  have size : m'.state.pile.length = m.state.pile.length := congrArg View.pileSize same
  have pile : (m'.state.pile != []) = (m.state.pile != []) := by grind [List.length_eq_zero_iff]
  have name : nameOf m'.state.phase = nameOf m.state.phase := congrArg View.phase same
  rw [← top_of_view (some seat) recall, same, top_of_view] at fired'
  cases phase : m.state.phase <;> cases phase' : m'.state.phase <;> rw [phase, phase'] at name <;> cases name
  case deal | reshuffle => simp [State.toAct, State.ShuffleDue, phase] at moves
  all_goals
    try cases (fired _ phase).symm.trans (fired' _ phase')
    simp only [refusal, commonDemands, ownDemands, State.toShuffle, State.ShuffleDue, hand, players, caller, pile,
      phase, phase']
    try cases a <;> rfl

end Sk8.Seat
