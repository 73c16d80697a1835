import Sk8.Spec.State

/-! # Going round the table, in terms that linear arithmetic can use -/

namespace Sk8

variable {n start seat : Nat}

theorem nextSeat_cases (h : seat < n) :
    seat + 1 < n ∧ nextSeat n seat = seat + 1 ∨ seat + 1 = n ∧ nextSeat n seat = 0 := by
  by_cases last : seat + 1 = n
  · simp [nextSeat, last]
  · exact .inl ⟨by omega, Nat.mod_eq_of_lt (by omega)⟩

theorem nextSeat_lt (h : seat < n) : nextSeat n seat < n :=
  Nat.mod_lt _ (by omega)

theorem distance_cases (hStart : start < n) (hSeat : seat < n) :
    start ≤ seat ∧ distance n start seat + start = seat ∨ seat < start ∧ distance n start seat + start = seat + n := by
  unfold distance
  by_cases h : start ≤ seat
  · rw [show seat + n - start = seat - start + n by omega, Nat.add_mod_right, Nat.mod_eq_of_lt (by omega)]
    omega
  · rw [Nat.mod_eq_of_lt (by omega)]
    omega

/-- Counting from any seat gives each seat a place of its own. -/
theorem distance_perm (h : start < n) : ((List.range n).map (distance n start)).Perm (List.range n) := by
  refine (List.perm_ext_iff_of_nodup ?_ List.nodup_range).2 fun place => ?_
  · refine List.pairwise_map.2 (List.pairwise_lt_range.imp_of_mem fun ha hb _ => ?_)
    have := distance_cases h (List.mem_range.1 ha)
    have := distance_cases h (List.mem_range.1 hb)
    grind
  · simp only [List.mem_map, List.mem_range]
    refine ⟨fun ⟨_, _, eq⟩ => eq ▸ Nat.mod_lt _ (by omega), fun _ => ?_⟩
    by_cases wraps : start + place < n
    · exact ⟨_, wraps, by have := distance_cases h wraps; omega⟩
    · have lt : start + place - n < n := by omega
      exact ⟨_, lt, by have := distance_cases h lt; omega⟩

end Sk8
