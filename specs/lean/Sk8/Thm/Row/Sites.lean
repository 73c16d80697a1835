import Sk8.Spec.RowTerms
import Sk8.Thm.Lists
import Sk8.Thm.Row.Patterns

/-! # The search finds every combo that a row makes, and no other -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {made : Made} {slot rank : Nat}

/-- S7.1, S7.2: the search takes a slot for dead exactly when a Wipeout lies in it or next to it. -/
theorem dead_iff (row : Row) (slot : Nat) : dead row slot ↔ Dead row slot := by
  simp only [dead, Bool.or_eq_true, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq]
  constructor
  · rintro ((h | h) | ⟨_, h⟩) <;> exact ⟨_, h, by omega⟩
  · intro ⟨near, h, _⟩
    obtain rfl | rfl | rfl : near = slot ∨ near = slot + 1 ∨ slot = near + 1 := by omega
    all_goals simp [h]

theorem live_eq_some {card} : live row slot = some card ↔ ¬Dead row slot ∧ row[slot]? = some card := by
  simp [live, ← dead_iff]

theorem mem_canBe : rank ∈ canBe e row slot ↔ CountsAs e row slot rank := by
  rw [CountsAs, and_or_left, ← and_assoc, ← live_eq_some, ← live_eq_some, canBe]
  rcases live row slot with _ | _ | _ | _ | _ | _ <;> simp [eq_comm]

theorem hasRealTrick_iff {slots} :
    hasRealTrick row slots ↔ ∃ slot ∈ slots, ∃ rank, row[slot]? = some (.trick rank) := by
  simp only [hasRealTrick, any_eq_true]
  refine exists_congr fun slot => and_congr_right' ?_
  rcases row[slot]? with _ | _ | _ | _ | _ | _ <;> simp

theorem Made.valid_iff (sound : e.Valid) :
    made.Valid e row ↔ made.toSite ∈ sites e row ∧ made ∈ ways e row made.toSite := by
  have site : made.toSite ∈ sites e row ↔ e.combos[made.index]? = some made.combo ∧
      made.slots ∈ picks made.combo.size (range row.length) := by
    obtain ⟨⟨combo, index, slots⟩, ranks⟩ := made
    simp [sites, mem_zipIdx_iff_getElem?]
    grind
  have way : made ∈ ways e row made.toSite ↔ hasRealTrick row made.slots ∧
      made.ranks ∈ oneOfEach (made.slots.map (canBe e row)) ∧ made.combo.madeBy e row.length made.slots made.ranks := by
    obtain ⟨site, ranks⟩ := made
    simp [ways]
  have wellFormed (listed : e.combos[made.index]? = some made.combo) := sound.2.2.1 _ (mem_of_getElem? listed)
  simp only [site, way, mem_picks, mem_oneOfEach, mem_canBe, hasRealTrick_iff]
  constructor
  · intro ⟨listed, slots, oneEach, countsAs, real, madeOf⟩
    exact ⟨⟨listed, slots, oneEach ▸ madeOf.size (wellFormed listed)⟩, real, ⟨oneEach, countsAs⟩,
      (patterns_exact (wellFormed listed) slots oneEach).2 madeOf⟩
  · intro ⟨⟨listed, slots, _⟩, real, ⟨oneEach, countsAs⟩, madeBy⟩
    exact ⟨listed, slots, oneEach, countsAs, real, (patterns_exact (wellFormed listed) slots oneEach).1 madeBy⟩

theorem site_of_mem_ways {site} (h : made ∈ ways e row site) : made.toSite = site := by
  grind [ways]

theorem mem_found (sound : e.Valid) : made ∈ (sites e row).flatMap (ways e row) ↔ made.Valid e row := by
  rw [Made.valid_iff sound, mem_flatMap]
  exact ⟨fun ⟨_, listed, way⟩ => site_of_mem_ways way ▸ ⟨listed, way⟩, fun h => ⟨_, h⟩⟩

end Sk8
