import Sk8.Thm.Course

/-! # Slots are locked, and the caller is frozen -/

namespace Sk8

variable {s s' : State} {a : Action} {c : Nat}

theorem latestRows_endTurn (s : State) : s.endTurn.latestRows = s.rows := by
  obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases s <;> rw [h]
  · simp only [State.latestRows, State.startTurn]
    split <;> rfl
  · rfl
  · rfl

theorem Step.latestRows (step : Step s a s') (inPlay : s.phase.inPlay) :
    s'.latestRows = s.rows ∨ ∃ pile, Moves s a pile s'.latestRows := by
  cases step with
  | deal phase | anchor phase => simp [phase, Phase.inPlay] at inPlay
  | reshuffle | draw => exact .inl rfl
  | drop => exact .inl (latestRows_endTurn _)
  | fire _ moves => exact .inr ⟨_, moves⟩
  | finish moves => rw [latestRows_endTurn]; exact .inr ⟨_, moves⟩

/-- S4.7: from the blind deal up to and including scoring, a slot keeps its card unless the action names it. -/
theorem slots_locked (reachable : Reachable s) (inPlay : s.phase.inPlay) (step : apply s a = .ok s') {seat slot : Nat}
    (unnamed : (seat, slot) ∉ a.names s.mover) : cardAt s'.latestRows seat slot = cardAt s.rows seat slot := by
  obtain same | ⟨pile, moves⟩ := (reachable.shape step).latestRows inPlay
  · rw [same]
  · generalize s'.latestRows = rows at moves
    cases moves <;> grind [Action.names, cardAt_setCard]

/-- S6.3: the caller is never the seat to move. -/
theorem caller_never_acts (reachable : Reachable s) (called : s.caller = some c) : s.toAct ≠ some c := by
  by_cases over : s.phase = .over
  · simp [State.toAct, over]
  · have := (reachable.inv.playing (reachable.inv.inPlay_of_called called over)).2.caller c called
    grind [State.toAct]

/-- S6.2: the caller stays the caller until the round is scored. -/
theorem caller_stays (reachable : Reachable s) (called : s.caller = some c) (step : apply s a = .ok s')
    (same : s'.InRound s.round) : s'.caller = some c := by
  have shape := reachable.shape step
  cases shape.course (reachable.inv.inPlay_of_called called (not_over_of_apply step)) with
  | within _ _ _ caller => exact caller.trans called
  | passes _ _ _ caller => exact caller.trans (shape.callerAfter_of_called called)
  | scored ended => contradiction

/-- S6.3, S6.4: only a rival's switch that names the caller's row can change it. -/
theorem caller_row_frozen (reachable : Reachable s) (called : s.caller = some c) (step : apply s a = .ok s')
    (changed : s'.latestRows.getD c [] ≠ s.row c) :
    s.mover ≠ c ∧ ∃ seat slot otherSeat otherSlot,
      a = .switch seat slot otherSeat otherSlot ∧ (seat = c ∨ otherSeat = c) := by
  have inPlay := reachable.inv.inPlay_of_called called (not_over_of_apply step)
  have rival := ((reachable.inv.playing inPlay).2.caller c called).2
  refine ⟨rival.symm, ?_⟩
  obtain same | ⟨pile, moves⟩ := (reachable.shape step).latestRows inPlay
  · exact absurd (by rw [same]; rfl) changed
  · generalize s'.latestRows = rows at moves changed
    cases moves with
    | swap | take => exact absurd (row_setCard rival) changed
    | discard | peek | skip => exact absurd rfl changed
    | switch =>
      refine ⟨_, _, _, _, rfl, Decidable.byContradiction fun neither => changed ?_⟩
      rw [row_setCard (by omega), row_setCard (by omega)]
      rfl

end Sk8
