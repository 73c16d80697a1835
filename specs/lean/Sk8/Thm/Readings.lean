import Sk8.Spec.Terms
import Sk8.Thm.Lists

/-! # The search finds every reading and no other, and the one that is shown is the best -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r other : Reading}

theorem Made.valid_iff {made : Made} :
    made.Valid e row ↔ made.toSite ∈ sites e row ∧ made ∈ ways e row made.toSite := by
  have site : made.toSite ∈ sites e row ↔ e.combos[made.index]? = some made.combo ∧
      made.slots ∈ picks made.combo.pattern.size (range row.length) := by
    obtain ⟨⟨combo, index, slots⟩, ranks⟩ := made
    simp [sites, mem_zipIdx_iff_getElem?]
    grind
  have way : made ∈ ways e row made.toSite ↔ hasRealTrick row made.slots ∧
      made.ranks ∈ oneOfEach (made.slots.map (Sk8.canBe e row)) ∧ made.combo.madeBy e made.slots made.ranks := by
    obtain ⟨site, ranks⟩ := made
    simp [ways]
  rw [site, way, mem_picks, mem_oneOfEach]
  exact ⟨fun ⟨a, b, c, d, f, g, h⟩ => ⟨⟨a, b, c⟩, g, ⟨d, f⟩, h⟩, fun ⟨⟨a, b, c⟩, g, ⟨d, f⟩, h⟩ => ⟨a, b, c, d, f, g, h⟩⟩

theorem site_of_mem_ways {made site} (h : made ∈ ways e row site) : made.toSite = site := by
  grind [ways]

theorem Stacking.allows_symm {stacking : Stacking} {xs ys} (h : stacking.allows xs ys) : stacking.allows ys xs := by
  cases stacking <;> grind [allows]

theorem mem_addSite {site rs} : r ∈ addSite e row site rs ↔ r ∈ rs ∨ ∃ made ∈ ways e row site, ∃ rest ∈ rs,
    (∀ other ∈ rest, e.stacking.allows site.slots other.slots) ∧ made :: rest = r := by
  simp [addSite, and_assoc]

theorem search_sound {places : List Site} (within : places ⊆ sites e row)
    (h : r ∈ places.foldr (addSite e row) [[]]) : r.Valid e row := by
  induction places generalizing r with
  | nil => simp_all [Reading.Valid]
  | cons site places ih =>
    obtain ⟨listed, sub⟩ := cons_subset.1 within
    obtain old | ⟨made, way, rest, old, room, rfl⟩ := mem_addSite.1 h
    · exact ih sub old
    · obtain rfl := site_of_mem_ways way
      exact ⟨forall_mem_cons.2 ⟨Made.valid_iff.2 ⟨listed, way⟩, (ih sub old).1⟩, .cons room (ih sub old).2⟩

theorem search_complete {places : List Site} (valid : r.Valid e row) (within : ∀ made ∈ r, made.toSite ∈ places) :
    ∃ found ∈ places.foldr (addSite e row) [[]], found.Perm r := by
  induction places generalizing r with
  | nil => exact ⟨[], by simp, by rw [eq_nil_iff_forall_not_mem.2 fun made h => not_mem_nil (within made h)]⟩
  | cons site places ih =>
    by_cases here : ∃ made ∈ r, made.toSite = site
    · obtain ⟨made, mem, rfl⟩ := here
      have perm := perm_cons_erase mem
      obtain ⟨room, apart⟩ := pairwise_cons.1 (perm.pairwise valid.2 Stacking.allows_symm)
      have real := (valid.1 made mem).real
      have notTwice : ¬e.stacking.allows made.slots made.slots := by
        cases e.stacking <;> grind [Stacking.allows, hasRealTrick]
      obtain ⟨found, listed, same⟩ := ih (r := r.erase made)
        ⟨fun other h => valid.1 other (mem_of_mem_erase h), apart⟩
        fun other h => (mem_cons.1 (within other (mem_of_mem_erase h))).resolve_left
          fun eq => notTwice (by simpa only [eq] using room other h)
      exact ⟨made :: found, mem_addSite.2 (.inr ⟨made, (Made.valid_iff.1 (valid.1 made mem)).2, found, listed,
        fun other h => room other (same.subset h), rfl⟩), (same.cons made).trans perm.symm⟩
    · obtain ⟨found, listed, same⟩ := ih valid (by grind)
      exact ⟨found, mem_addSite.2 (.inl listed), same⟩

/-- S8.1 to S8.4: the search lists exactly the valid readings, up to the order of their combos. -/
theorem readings_exact : r.Valid e row ↔ ∃ found ∈ readings e row, found.Perm r :=
  ⟨fun valid => search_complete valid fun made h => (Made.valid_iff.1 (valid.1 made h)).1,
    fun ⟨_, listed, same⟩ =>
      have valid := search_sound (Subset.refl _) listed
      ⟨fun made h => valid.1 made (same.symm.subset h), same.pairwise valid.2 Stacking.allows_symm⟩⟩

theorem shownReading_mem (e : Edition) (row : Row) : shownReading e row ∈ bestReadings e row := by
  obtain ⟨_, listed, -⟩ := readings_exact.1 (show Reading.Valid [] e row from ⟨nofun, .nil⟩)
  have head {rs : List Reading} (h : rs ≠ []) : rs.headD [] ∈ rs := by cases rs <;> simp_all
  unfold shownReading
  refine mem_of_mem_keepLowest (mem_of_mem_keepLowest (mem_of_mem_keepLowest (head ?_)))
  iterate 3 apply keepLowest_ne_nil
  iterate 4 apply keepHighest_ne_nil
  exact ne_nil_of_mem listed

/-- The order in which a reading lists its combos does not change how it scores. -/
theorem Reading.scores_of_perm (h : Perm r other) : r.bonus = other.bonus ∧ r.goatsUsed row = other.goatsUsed row ∧
    r.total e row = other.total e row ∧ r.topBonus = other.topBonus := by
  have bonus : r.bonus = other.bonus := perm_sum (h.map _)
  have used : r.used.Perm other.used := h.flatMap_right _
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
