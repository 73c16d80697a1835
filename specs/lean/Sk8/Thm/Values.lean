import Sk8.Spec.Edition

/-! # What a trick is worth -/

namespace Sk8

variable {e : Edition} {rank : Nat} {trick : Trick}

/-- S1.5: the tricks from rank `low` up to, but not including, `high` have no rung of their own. -/
abbrev Edition.Unmarked (e : Edition) (low high : Nat) : Prop :=
  ∀ rank < high, low ≤ rank → e.ladder[rank]?.bind (·.rung) = none

theorem rung_add {base steps : Nat} (plain : e.Unmarked (base + 1) (base + steps + 1)) :
    e.rung (base + steps) = e.rung base + steps := by
  induction steps with
  | zero => rfl
  | succ steps ih =>
    rw [← Nat.add_assoc, Edition.rung, plain _ (by omega) (by omega), ih fun rank lt => plain rank (by omega)]
    rfl

/-- S1.3, S1.5: a trick with a value is worth that. Any other is worth its place on the ladder, counted from 1, or else
counted on from the nearest rung that the edition gives at or below it. -/
theorem trick_value (listed : e.ladder[rank]? = some trick) :
    (∀ value, trick.value = some value → e.value rank = value) ∧
    (trick.value = none →
      (e.Unmarked 0 (rank + 1) → e.value rank = rank + 1) ∧
      ∀ base steps rung, base + steps = rank → e.ladder[base]?.bind (·.rung) = some rung →
        e.Unmarked (base + 1) (rank + 1) → e.value rank = rung + steps) := by
  refine ⟨fun _ given => by simp [Edition.value, listed, given], fun bare => ?_⟩
  rw [show e.value rank = e.rung rank by simp [Edition.value, listed, bare]]
  refine ⟨fun plain => ?_, ?_⟩
  · have := rung_add (e := e) (base := 0) (steps := rank) fun other lt _ => plain other (by omega) (by omega)
    rw [Nat.zero_add, Edition.rung, plain 0 (by omega) (by omega)] at this
    simp [this, Int.add_comm]
  · rintro base steps rung rfl given plain
    have : e.rung base = rung := by cases base <;> simp only [Edition.rung, given, Option.getD_some]
    simp [rung_add plain, this]

/-- S1.3: giving tricks other values moves none of them on the ladder. -/
theorem values_move_no_trick (e : Edition) (values : Trick → Option Int) (rank : Nat) :
    { e with ladder := e.ladder.map fun trick : Trick => { trick with value := values trick } }.rung rank =
      e.rung rank := by
  induction rank <;> simp [Edition.rung, Option.bind_map, Function.comp_def, *]

end Sk8
