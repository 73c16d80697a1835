import Sk8.Thm.Row.Readings

/-! # Which of the tied readings is shown (S8.6) -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r : Reading}

def Site.Before (one other : Site) : Prop := one.index < other.index ∨ one.index = other.index ∧ one.slots < other.slots

theorem picks_sorted {k} {xs : List Nat} (sorted : xs.Pairwise (· < ·)) : (picks k xs).Pairwise (· < ·) := by
  fun_induction picks k xs with
  | case1 | case2 => simp
  | case3 k x xs withIt without =>
    obtain ⟨lowest, sorted⟩ := pairwise_cons.1 sorted
    refine pairwise_append.2 ⟨pairwise_map.2 ((withIt sorted).imp (.cons ·)), without sorted, ?_⟩
    simp only [forall_mem_map, mem_picks]
    rintro _ - (_ | ⟨y, _⟩) ⟨sub, length⟩
    · cases length
    · exact .rel (lowest y (sub.subset mem_cons_self))

theorem sites_sorted : (sites e row).Pairwise Site.Before := by
  refine pairwise_flatMap.2 ⟨fun _ _ => pairwise_map.2 ((picks_sorted pairwise_lt_range).imp (.inr ⟨rfl, ·⟩)), ?_⟩
  have : (e.combos.zipIdx.map (·.2)).Pairwise (· < ·) := by rw [zipIdx_map_snd]; exact pairwise_lt_range'
  refine (pairwise_map.1 this).imp fun lt => ?_
  simp only [forall_mem_map]
  exact fun _ _ _ _ => .inl lt

theorem search_sublist {places : List Site} (h : r ∈ places.foldr (addSite e row) [[]]) :
    (r.map (·.toSite)).Sublist places := by
  induction places generalizing r with
  | nil => simp_all
  | cons site places ih =>
    obtain old | ⟨made, way, rest, old, -, rfl⟩ := mem_addSite.1 h
    · exact (ih old).cons _
    · exact site_of_mem_ways way ▸ (ih old).cons_cons _

theorem readings_listed (mem : r ∈ readings e row) : r.Listed := by
  unfold readings at mem
  split at mem
  · obtain ⟨_, -, rfl⟩ := mem_map.1 mem
    exact eachOnce_sorted.imp .inl
  · exact (pairwise_map (R := Site.Before)).1 (sites_sorted.sublist (search_sublist mem))

theorem mem_readings (sound : e.Valid) : r ∈ readings e row ↔ r.Valid e row ∧ r.Listed := by
  refine ⟨fun mem => ⟨(readings_exact sound).2 ⟨r, mem, .refl _⟩, readings_listed mem⟩, fun ⟨valid, listed⟩ => ?_⟩
  obtain ⟨found, mem, same⟩ := (readings_exact sound).1 valid
  rwa [← same.eq_of_pairwise ?_ (readings_listed mem) listed]
  rintro _ _ - - (_ | ⟨_, lt⟩) (_ | ⟨_, gt⟩)
  iterate 3 omega
  exact absurd gt (List.lt_asymm lt)

/-- S8.6: the reading that is shown lists its combos in order, and comes first among the readings that are as good. -/
theorem shown_reading_is_first (sound : e.Valid) (valid : r.Valid e row) (listed : r.Listed)
    (tied : r.AtLeast (shownReading e row) e row) :
    (shownReading e row).Listed ∧ (shownReading e row).NoLater r row := by
  have best := shownReading_mem e row
  have mem := (mem_readings sound).2 ⟨valid, listed⟩
  refine ⟨readings_listed (bestReadings_subset best), ?_⟩
  have third := (mem_keepHighest.1 best).1
  have second := (mem_keepHighest.1 third).1
  have first := (mem_keepHighest.1 second).1
  have mem := keepHighest_tie first mem tied.1
  have tied := tied.2 mem.2
  have mem := keepHighest_tie second mem.1 (Int.neg_le_neg tied.1)
  have tied := tied.2 (Int.neg_inj.1 mem.2)
  have mem := keepHighest_tie third mem.1 tied.1
  have mem := (keepHighest_tie best mem.1 (tied.2 mem.2)).1
  obtain ⟨second, byStandIns⟩ := mem_keepLowest.1 (shownReading_lowest e row)
  obtain ⟨first, bySlots⟩ := mem_keepLowest.1 second
  obtain ⟨-, byCombos⟩ := mem_keepLowest.1 first
  refine ⟨byCombos _ mem, fun tied => ?_⟩
  have mem := (mem_keepLowest (key := fun r : Reading => r.map (·.index))).2 ⟨mem, tied ▸ byCombos⟩
  exact ⟨bySlots _ mem, fun tied => byStandIns _ (mem_keepLowest.2 ⟨mem, tied ▸ bySlots⟩)⟩

end Sk8
