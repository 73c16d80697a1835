import Sk8.Spec.Terms

/-! # `apply` accepts exactly the legal actions -/

namespace Sk8

variable {s s' : State} {a : Action}

/-- What `refusal` lets through, action by action. -/
def Allowed (s : State) : Action → Prop
  | .shuffle cards => s.ShuffleDue ∧ cards.Perm s.toShuffle
  | .anchor card slot => s.phase = .anchor ∧ card ∈ s.hand s.mover ∧ slot < 5
  | .draw => s.phase = .turn
  | .swap slot => (∃ card, s.phase = .drawn card) ∧ slot < 5
  | .discard => ∃ card, s.phase = .drawn card
  | .take slot => s.phase = .turn ∧ s.pile ≠ [] ∧ slot < 5
  | .peek seat slot => s.phase = .effect .peek ∧ seat < s.players ∧ slot < 5
  | .switch seat slot otherSeat otherSlot =>
    s.phase = .effect .switch ∧ seat < otherSeat ∧ otherSeat < s.players ∧ slot < 5 ∧ otherSlot < 5
  | .skip => ∃ effect, s.phase = .effect effect
  | .drop => s.phase = .turn ∧ s.caller = none

theorem refusal_eq_none : refusal s a = none ↔ Allowed s a := by
  have : refusal s a = none ↔ (commonDemands s a ++ ownDemands s a).all (·.2) := by simp [refusal]
  rw [this]
  cases a <;> cases h : s.phase <;>
    simp [commonDemands, ownDemands, Allowed, State.ShuffleDue, Action.inRange, List.isPerm_iff, h] <;> grind

theorem apply_eq_ok : apply s a = .ok s' ↔ Allowed s a ∧ s' = perform s a := by
  rw [← refusal_eq_none, apply]
  split <;> simp [*, eq_comm]

theorem mem_legalActions : a ∈ legalActions s ↔ Allowed s a ∧ ∀ cards, a ≠ .shuffle cards := by
  unfold legalActions
  split <;> cases a <;> simp [Allowed, State.seats, *] <;> grind

/-- In any state at all, `apply` accepts the listed actions, a due shuffle of the right cards, and nothing else. -/
theorem accepts_exactly_legal (s : State) (a : Action) :
    (∃ s', apply s a = .ok s') ↔
      a ∈ legalActions s ∨ ∃ cards, a = .shuffle cards ∧ s.ShuffleDue ∧ cards.Perm s.toShuffle := by
  simp only [apply_eq_ok, mem_legalActions]
  cases a <;> simp [Allowed]

/-- S2.1: once the match is over, everything is refused. -/
theorem nothing_follows_the_match (over : s.phase = .over) (a : Action) : apply s a = .error "S2.1" := by
  simp [apply, refusal, commonDemands, over]

end Sk8
