import Sk8.Spec.Terms
import Sk8.Thm.Lists

/-! # The search finds every combo that a row makes, and no other -/

namespace Sk8

open List

variable {e : Edition} {row : Row}

theorem Made.valid_iff {made : Made} :
    made.Valid e row ↔ made.toSite ∈ sites e row ∧ made ∈ ways e row made.toSite := by
  have site : made.toSite ∈ sites e row ↔ e.combos[made.index]? = some made.combo ∧
      made.slots ∈ picks made.combo.size (range row.length) := by
    obtain ⟨⟨combo, index, slots⟩, ranks⟩ := made
    simp [sites, mem_zipIdx_iff_getElem?]
    grind
  have way : made ∈ ways e row made.toSite ↔ hasRealTrick row made.slots ∧
      made.ranks ∈ oneOfEach (made.slots.map (Sk8.canBe e row)) ∧
      made.combo.madeBy e row.length made.slots made.ranks := by
    obtain ⟨site, ranks⟩ := made
    simp [ways]
  rw [site, way, mem_picks, mem_oneOfEach]
  exact ⟨fun ⟨a, b, c, d, f, g, h⟩ => ⟨⟨a, b, c⟩, g, ⟨d, f⟩, h⟩, fun ⟨⟨a, b, c⟩, g, ⟨d, f⟩, h⟩ => ⟨a, b, c, d, f, g, h⟩⟩

theorem site_of_mem_ways {made site} (h : made ∈ ways e row site) : made.toSite = site := by
  grind [ways]

theorem mem_found {made : Made} : made ∈ (sites e row).flatMap (ways e row) ↔ made.Valid e row := by
  rw [Made.valid_iff, mem_flatMap]
  exact ⟨fun ⟨_, listed, way⟩ => site_of_mem_ways way ▸ ⟨listed, way⟩, fun h => ⟨_, h⟩⟩

end Sk8
