import Sk8.Thm.Course
import Sk8.Thm.Progress

/-! # As printed, a round can go on for ever -/

namespace Sk8

variable {s s' : State} {a : Action}

/-- S6.5: with no turn limit and no caller, nothing but the call brings the end of a round any nearer. -/
theorem only_the_drop_ends_a_round (reachable : Reachable s) (unlimited : s.options.turnLimit = none)
    (noCaller : s.caller = none) (step : apply s a = .ok s') (noCall : a ≠ .drop) :
    s'.InRound s.round ∧ s'.caller = none := by
  have shape := reachable.shape step
  have after : callerAfter s a = none := by simp [callerAfter, noCall, noCaller]
  by_cases inPlay : s.phase.inPlay
  · cases shape.course inPlay with
    | within round _ _ caller _ left => exact ⟨inRound_of_left round left.1, caller.trans noCaller⟩
    | passes round _ _ caller left => exact ⟨inRound_of_left round (by omega), caller.trans after⟩
    | scored _ _ _ limit => exact absurd unlimited (limit after)
  · exact ⟨shape.setUp_inRound inPlay, (shape.setUp inPlay).2.1.trans noCaller⟩

/-- S6.5: with no turn limit, any round in which nobody has called yet can be played for ever. -/
theorem round_can_be_endless (reachable : Reachable s) (unlimited : s.options.turnLimit = none)
    (noCaller : s.caller = none) (notOver : s.phase ≠ .over) : Endless s := by
  let Open := { t : State // Reachable t ∧ t.options.turnLimit = none ∧ t.InRound s.round ∧ t.caller = none }
  have onward (t : Open) : ∃ (a : Action) (u : Open), apply t.1 a = .ok u.1 := by
    obtain ⟨t, reachable, unlimited, ⟨round, notOver⟩, noCaller⟩ := t
    obtain ⟨a, noCall, allowed⟩ := reachable.inv.can_go_on notOver
    have step := apply_eq_ok.2 ⟨allowed, rfl⟩
    have still := only_the_drop_ends_a_round reachable unlimited noCaller step noCall
    exact ⟨a, ⟨_, reachable.step step, (reachable.shape step).frame.2.1 ▸ unlimited, round ▸ still⟩, step⟩
  obtain ⟨action, onward⟩ := Classical.axiomOfChoice onward
  obtain ⟨next, step⟩ := Classical.axiomOfChoice onward
  let states (n : Nat) : Open := n.repeat next ⟨s, reachable, unlimited, ⟨rfl, notOver⟩, noCaller⟩
  exact ⟨fun n => (states n).1, fun n => action (states n), rfl, fun n => ⟨step (states n), (states n).2.2.2.1⟩⟩

end Sk8
