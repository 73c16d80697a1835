import Sk8.Thm.Sharing
import Sk8.Thm.Stacking

/-! # The search finds every reading and no other, and the one that is shown is the best -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r other : Reading}

/-- S8.1 to S8.4, S8.7 to S8.9: the search lists exactly the valid readings, up to the order of their combos. -/
theorem readings_exact : r.Valid e row ↔ ∃ found ∈ readings e row, found.Perm r := by
  by_cases all : e.stacking = .all
  · exact shared_exact all
  · rw [valid_iff_stacked all, readings, if_neg all, stacked_exact]

theorem readings_ne_nil (e : Edition) (row : Row) : readings e row ≠ [] := by
  unfold readings
  split
  · obtain ⟨_, listed, -⟩ := exists_choice (e := e) (row := row) fun _ => none
    exact ne_nil_of_mem (mem_map_of_mem listed)
  · obtain ⟨_, listed, -⟩ := stacked_exact.1 (show Stacked e row [] from ⟨nofun, .nil⟩)
    exact ne_nil_of_mem listed

theorem shownReading_mem (e : Edition) (row : Row) : shownReading e row ∈ bestReadings e row := by
  have head {rs : List Reading} (h : rs ≠ []) : rs.headD [] ∈ rs := by cases rs <;> simp_all
  unfold shownReading
  refine mem_of_mem_keepLowest (mem_of_mem_keepLowest (mem_of_mem_keepLowest (head ?_)))
  iterate 3 apply keepLowest_ne_nil
  iterate 4 apply keepHighest_ne_nil
  exact readings_ne_nil e row

/-- The order in which a reading lists its combos does not change how it scores. -/
theorem Reading.scores_of_perm (h : Perm r other) : r.bonus = other.bonus ∧ r.goatsUsed row = other.goatsUsed row ∧
    r.total e row = other.total e row ∧ r.topBonus = other.topBonus := by
  have bonus : r.bonus = other.bonus := perm_sum (h.map _)
  have used : r.used.Perm other.used := perm_eraseDups (h.flatMap_right _)
  refine ⟨bonus, congrArg _ (used.countP_eq _), ?_, h.foldr_eq' (by intros; omega) 0⟩
  simp only [total, bonus, perm_sum (used.map _), used.all_eq]

/-- S8.5: the reading that is shown is valid, and no valid reading is better. -/
theorem shown_reading_is_best (e : Edition) (row : Row) :
    (shownReading e row).Valid e row ∧ ∀ r : Reading, r.Valid e row → (shownReading e row).AtLeast r e row := by
  obtain ⟨third, byTop⟩ := mem_keepHighest.1 (shownReading_mem e row)
  obtain ⟨second, byTotal⟩ := mem_keepHighest.1 third
  obtain ⟨first, byGoats⟩ := mem_keepHighest.1 second
  obtain ⟨listed, byBonus⟩ := mem_keepHighest.1 first
  refine ⟨readings_exact.2 ⟨_, listed, .refl _⟩, fun r valid => ?_⟩
  obtain ⟨found, mem, same⟩ := readings_exact.1 valid
  obtain ⟨bonus, goats, total, top⟩ := Reading.scores_of_perm (e := e) (row := row) same
  rw [Reading.AtLeast, ← bonus, ← goats, ← total, ← top]
  refine ⟨byBonus _ mem, fun tied => ?_⟩
  have mem := mem_keepHighest.2 ⟨mem, tied ▸ byBonus⟩
  refine ⟨Int.le_of_neg_le_neg (byGoats _ mem), fun tied => ?_⟩
  have mem := (mem_keepHighest (key := fun r : Reading => -r.goatsUsed row)).2 ⟨mem, tied ▸ byGoats⟩
  exact ⟨byTotal _ mem, fun tied => byTop _ (mem_keepHighest.2 ⟨mem, tied ▸ byTotal⟩)⟩

end Sk8
