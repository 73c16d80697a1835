import Sk8.Thm.Preservation

/-! # Cards are conserved -/

namespace Sk8

variable {s : State}

/-- S1.1: the cards on the table and those gathered for a deal are always exactly the edition's. -/
theorem cards_conserved (reachable : Reachable s) :
    (s.cards ++ if s.phase = .deal then s.toShuffle else []).Perm s.options.edition.cards := by
  have h := reachable.inv.inPhase
  cases phase : s.phase <;> simp only [phase, InPhase] at h
  case deal => simp [State.cards, State.toShuffle, Phase.held, phase, h]
  case anchor => simpa [State.cards, Phase.held, phase] using h.2.2.whole.perm
  case over => simpa [State.cards, Phase.held, phase] using h.whole.perm
  all_goals simpa [State.cards, Phase.held, phase] using h.1.whole.perm

/-- S2.5, S3.6: in play, every seat has a row of five and no hand. -/
theorem rows_are_full (reachable : Reachable s) (inPlay : s.phase.inPlay) :
    s.rows.length = s.players ∧ (∀ seat < s.players, (s.row seat).length = 5) ∧ s.hands.flatten = [] :=
  have laid := (reachable.inv.playing inPlay).1
  ⟨laid.full.1, laid.full.2, laid.hands⟩

end Sk8
