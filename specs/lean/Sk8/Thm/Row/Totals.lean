import Sk8.Thm.Row.Sharing

/-! # What the cards of a reading add up to -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r : Reading} {one other : Made} {slot rank : Nat}

theorem Reading.mem_used {pair} : pair ∈ r.used ↔ ∃ made ∈ r, pair ∈ made.slots.zip made.ranks := by
  simp only [used, mem_eraseDups, mem_flatMap]

/-- S8.4, S8.9: a G.O.A.T. stands in for the same trick in every combo of a reading that it is in. -/
theorem one_trick_a_slot {rank'} (valid : r.Valid e row) (first : (slot, rank) ∈ r.used)
    (second : (slot, rank') ∈ r.used) : rank = rank' := by
  obtain ⟨one, mem, here⟩ := Reading.mem_used.1 first
  obtain ⟨other, mem', there⟩ := Reading.mem_used.1 second
  have within (same : one = other) : rank = rank' := by
    have made := valid.1 one mem
    have keys : ((one.slots.zip one.ranks).map (·.1)).Nodup := by
      rw [map_fst_zip (Nat.le_of_eq made.oneEach.symm)]
      exact made.slots.nodup nodup_range
    rw [← same] at there
    exact (Prod.mk.inj (eq_of_pairwise_ne (pairwise_map.1 keys) here there rfl)).2
  have stacked := valid.2
  split at stacked
  · exact within (by rcases r with _ | ⟨_, _ | _⟩ <;> simp_all)
  · have shared := And.intro (of_mem_zip here).1 (of_mem_zip there).1
    refine within ?_
    clear first second valid within here there
    induction stacked <;> grind
  · obtain ⟨given, h⟩ := stacked
    have := (valid.1 one mem).holds here
    have := (valid.1 other mem').holds there
    have := h.follows one mem _ here
    have := h.follows other mem' _ there
    grind

theorem Reading.Valid.countsAs (valid : r.Valid e row) (mem : (slot, rank) ∈ r.used) : CountsAs e row slot rank :=
  have ⟨made, listed, here⟩ := Reading.mem_used.1 mem
  (valid.1 made listed).countsAs _ here

theorem slotWorth_used (valid : r.Valid e row) (mem : (slot, rank) ∈ r.used) :
    r.slotWorth e row slot = e.value rank := by
  have lookup : r.used.lookup slot = some rank := by
    cases found : r.used.lookup slot with
    | none => simpa using lookup_eq_none_iff.1 found _ mem
    | some rank' =>
      obtain ⟨_, _, eq, -⟩ := lookup_eq_some_iff.1 found
      rw [one_trick_a_slot valid mem (rank' := rank') (by simp [eq])]
  obtain ⟨alive, card | ⟨card, -⟩⟩ := valid.countsAs mem <;> simp [Reading.slotWorth, alive, card, lookup, Card.worth]

theorem slotWorth_unused (lt : slot < row.length) (unused : r.used.all (·.1 != slot)) :
    r.slotWorth e row slot = faceValue e row slot := by
  have lookup : r.used.lookup slot = none :=
    lookup_eq_none_iff.2 fun pair mem => by rw [bne_comm]; exact all_eq_true.1 unused pair mem
  simp only [Reading.slotWorth, faceValue, live, ← dead_iff, lookup, getD_eq_getElem?_getD, getElem?_eq_getElem lt]
  cases dead row slot <;> cases row[slot] <;> simp [Card.worth]

/-- S7.1 to S7.6: a reading's total is its bonus plus the worth of each slot, once, even if combos share it. -/
theorem total_exact (valid : r.Valid e row) :
    r.total e row = ((range row.length).map (r.slotWorth e row)).sum + r.bonus := by
  have keys : (r.used.map (·.1)).Nodup := pairwise_map.2 <| (nodup_eraseDups _).imp_of_mem
    fun {one other} first second differ same =>
      differ (Prod.ext same (one_trick_a_slot valid (slot := one.1) first (same ▸ second)))
  have inRow {slot rank} (mem : (slot, rank) ∈ r.used) : slot < row.length := by
    obtain ⟨-, card | ⟨card, -⟩⟩ := valid.countsAs mem <;> exact (List.getElem?_eq_some_iff.1 card).1
  have parts : (range row.length).Perm
      (r.used.map (·.1) ++ (range row.length).filter fun slot => r.used.all (·.1 != slot)) := by
    refine (perm_ext_iff_of_nodup nodup_range (nodup_append.2 ⟨keys, nodup_range.filter _, ?_⟩)).2 fun slot => ?_
    all_goals simp; grind
  rw [perm_sum (parts.map _), map_append, sum_append, map_map, Reading.total]
  congr 3 <;> refine map_congr_left fun _ mem => Eq.symm ?_
  · exact slotWorth_used valid mem
  · exact slotWorth_unused (mem_range.1 (mem_filter.1 mem).1) (mem_filter.1 mem).2

end Sk8
