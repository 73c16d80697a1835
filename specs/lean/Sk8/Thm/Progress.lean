import Sk8.Thm.Preservation

/-! # A match never gets stuck -/

namespace Sk8

variable {s : State}

/-- There is always a way to go on, and it need not be the call. -/
theorem Inv.can_go_on (inv : Inv s) (notOver : s.phase ≠ .over) : ∃ a, a ≠ .drop ∧ Allowed s a := by
  cases phase : s.phase with
  | deal | reshuffle => exact ⟨.shuffle s.toShuffle, by simp [Allowed, State.ShuffleDue, phase]⟩
  | anchor =>
    have three := ((inv.at phase).2.2.waiting _ inv.mover (Nat.le_refl _)).1
    obtain ⟨card, mem⟩ := List.exists_mem_of_length_pos (l := s.hand s.mover) (by omega)
    exact ⟨.anchor card 0, by simp [Allowed, phase, mem]⟩
  | turn => exact ⟨.draw, by simp [Allowed, phase]⟩
  | drawn => exact ⟨.discard, by simp [Allowed, phase]⟩
  | effect => exact ⟨.skip, by simp [Allowed, phase]⟩
  | over => contradiction

/-- A match that is not over has a seat to move with a legal action, or cards that can be shuffled. -/
theorem progress (reachable : Reachable s) (notOver : s.phase ≠ .over) :
    (∃ seat < s.players, s.toAct = some seat ∧ legalActions s ≠ []) ∨
    (s.ShuffleDue ∧ s.toShuffle ≠ [] ∧ ∃ s', apply s (.shuffle s.toShuffle) = .ok s') := by
  have inv := reachable.inv
  by_cases due : s.ShuffleDue
  · refine .inr ⟨due, List.ne_nil_of_length_pos ?_, _, apply_eq_ok.2 ⟨⟨due, .refl _⟩, rfl⟩⟩
    obtain phase | phase := due <;> simp only [State.toShuffle, phase]
    · have := inv.enough
      omega
    · obtain ⟨laid, -, empty⟩ := inv.at phase
      have := laid.spare inv.toSeated
      grind
  · obtain ⟨a, -, allowed⟩ := inv.can_go_on notOver
    have legal : a ∈ legalActions s := mem_legalActions.2 ⟨allowed, by rintro _ rfl; exact due allowed.1⟩
    exact .inl ⟨_, inv.mover, by simp [State.toAct, due, notOver], List.ne_nil_of_mem legal⟩

/-- S1.2, S4.8: a turn never starts on an empty deck, not even straight after a reshuffle. -/
theorem turn_has_a_deck (reachable : Reachable s) (phase : s.phase = .turn) : s.deck ≠ [] :=
  (reachable.inv.at phase).2.2

end Sk8
