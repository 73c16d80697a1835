import Sk8.Thm.Row.Sharing
import Sk8.Thm.Row.Stacking

/-! # The search finds every reading and no other, and the one that is shown is the best -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r other : Reading}

/-- S8.1 to S8.4, S8.7 to S8.9: the search lists exactly the valid readings, up to the order of their combos. -/
theorem readings_exact (sound : e.Valid) : r.Valid e row ↔ ∃ found ∈ readings e row, found.Perm r := by
  by_cases all : e.stacking = .all
  · exact shared_exact sound all
  · rw [valid_iff_stacked all, readings, if_neg all, stacked_exact sound]

theorem readings_ne_nil (e : Edition) (row : Row) : readings e row ≠ [] := by
  unfold readings
  split
  · obtain ⟨_, listed, -⟩ := exists_choice (e := e) (row := row) fun _ => none
    exact ne_nil_of_mem (mem_map_of_mem listed)
  · exact ne_nil_of_mem (nil_mem_search _)

theorem bestReadings_subset (mem : r ∈ bestReadings e row) : r ∈ readings e row := by
  iterate 4 replace mem := (mem_filter.1 mem).1
  exact mem

theorem shownReading_lowest (e : Edition) (row : Row) : shownReading e row ∈
    (bestReadings e row |> keepLowest (fun r : Reading => r.map (·.index))
      |> keepLowest (fun r : Reading => r.map (·.slots))
      |> keepLowest fun r : Reading => (r.standIns row).filterMap id) := by
  have head {rs : List Reading} (h : rs ≠ []) : rs.headD [] ∈ rs := by cases rs <;> simp_all
  unfold shownReading
  apply head
  iterate 3 apply keepLowest_ne_nil
  iterate 4 apply keepHighest_ne_nil
  exact readings_ne_nil e row

theorem shownReading_mem (e : Edition) (row : Row) : shownReading e row ∈ bestReadings e row :=
  mem_of_mem_keepLowest (mem_of_mem_keepLowest (mem_of_mem_keepLowest (shownReading_lowest e row)))

/-- The order in which a reading lists its combos does not change how it scores. -/
theorem Reading.scores_of_perm (h : Perm r other) : r.bonus = other.bonus ∧ r.goatsUsed row = other.goatsUsed row ∧
    r.total e row = other.total e row ∧ r.topBonus = other.topBonus := by
  have bonus : r.bonus = other.bonus := perm_sum (h.map _)
  have used : r.used.Perm other.used := perm_eraseDups (h.flatMap_right _)
  refine ⟨bonus, congrArg _ (used.countP_eq _), ?_, h.foldr_eq' (by intros; omega) 0⟩
  simp only [total, bonus, perm_sum (used.map _), used.all_eq]

/-- S8.5: the reading that is shown is valid, and no valid reading is better. -/
theorem shown_reading_is_best (sound : e.Valid) (row : Row) :
    (shownReading e row).Valid e row ∧ ∀ r : Reading, r.Valid e row → (shownReading e row).AtLeast r e row := by
  obtain ⟨third, byTop⟩ := mem_keepHighest.1 (shownReading_mem e row)
  obtain ⟨second, byTotal⟩ := mem_keepHighest.1 third
  obtain ⟨first, byGoats⟩ := mem_keepHighest.1 second
  obtain ⟨listed, byBonus⟩ := mem_keepHighest.1 first
  refine ⟨(readings_exact sound).2 ⟨_, listed, .refl _⟩, fun r valid => ?_⟩
  obtain ⟨found, mem, same⟩ := (readings_exact sound).1 valid
  obtain ⟨bonus, goats, total, top⟩ := Reading.scores_of_perm (e := e) (row := row) same
  rw [Reading.AtLeast, ← bonus, ← goats, ← total, ← top]
  refine ⟨byBonus _ mem, fun tied => ?_⟩
  have mem := (keepHighest_tie first mem (Int.le_of_eq tied.symm)).1
  refine ⟨Int.le_of_neg_le_neg (byGoats _ mem), fun tied => ?_⟩
  have mem := (keepHighest_tie second mem (Int.neg_le_neg (Int.le_of_eq tied))).1
  exact ⟨byTotal _ mem, fun tied => byTop _ (keepHighest_tie third mem (Int.le_of_eq tied.symm)).1⟩

end Sk8
