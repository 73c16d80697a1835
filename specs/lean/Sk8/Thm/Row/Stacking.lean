import Sk8.Thm.Row.Sites

/-! # The readings under `best` and `disjoint` (S8.3) -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r : Reading}

/-- The combos are made, and any two may both count. -/
def Stacked (e : Edition) (row : Row) (r : Reading) : Prop :=
  (∀ made ∈ r, made.Valid e row) ∧ r.Pairwise fun one other => e.stacking.allows one.slots other.slots

theorem valid_iff_stacked (notAll : e.stacking ≠ .all) : r.Valid e row ↔ Stacked e row r := by
  refine and_congr_right fun _ => ?_
  cases stacking : e.stacking with
  | best => rcases r with _ | ⟨_, _ | ⟨second, _⟩⟩ <;> simp [Stacking.allows]; exact fun h => absurd rfl (h second).1
  | disjoint => simp [Stacking.allows]
  | all => contradiction

theorem Stacking.allows_symm {stacking : Stacking} {xs ys} (h : stacking.allows xs ys) : stacking.allows ys xs := by
  grind [allows]

theorem mem_addSite {site rs} : r ∈ addSite e row site rs ↔ r ∈ rs ∨ ∃ made ∈ ways e row site, ∃ rest ∈ rs,
    (∀ other ∈ rest, e.stacking.allows site.slots other.slots) ∧ made :: rest = r := by
  simp [addSite, and_assoc]

theorem nil_mem_search (places : List Site) : [] ∈ places.foldr (addSite e row) [[]] := by
  induction places with
  | nil => exact mem_cons_self
  | cons _ _ ih => exact mem_addSite.2 (.inl ih)

theorem search_sound {places : List Site} (sound : e.Valid) (within : places ⊆ sites e row)
    (h : r ∈ places.foldr (addSite e row) [[]]) : Stacked e row r := by
  induction places generalizing r with
  | nil => simp_all [Stacked]
  | cons site places ih =>
    obtain ⟨listed, sub⟩ := cons_subset.1 within
    obtain old | ⟨made, way, rest, old, room, rfl⟩ := mem_addSite.1 h
    · exact ih sub old
    · obtain rfl := site_of_mem_ways way
      exact ⟨forall_mem_cons.2 ⟨(Made.valid_iff sound).2 ⟨listed, way⟩, (ih sub old).1⟩, .cons room (ih sub old).2⟩

theorem search_complete {places : List Site} (sound : e.Valid) (valid : Stacked e row r)
    (within : ∀ made ∈ r, made.toSite ∈ places) : ∃ found ∈ places.foldr (addSite e row) [[]], found.Perm r := by
  induction places generalizing r with
  | nil => exact ⟨[], by simp, by rw [eq_nil_iff_forall_not_mem.2 fun made h => not_mem_nil (within made h)]⟩
  | cons site places ih =>
    by_cases here : ∃ made ∈ r, made.toSite = site
    · obtain ⟨made, mem, rfl⟩ := here
      have perm := perm_cons_erase mem
      obtain ⟨room, apart⟩ := pairwise_cons.1 (perm.pairwise valid.2 Stacking.allows_symm)
      have real := (valid.1 made mem).real
      have notTwice : ¬e.stacking.allows made.slots made.slots := by grind [Stacking.allows]
      obtain ⟨found, listed, same⟩ := ih (r := r.erase made)
        ⟨fun other h => valid.1 other (mem_of_mem_erase h), apart⟩
        fun other h => (mem_cons.1 (within other (mem_of_mem_erase h))).resolve_left
          fun eq => notTwice (by simpa only [eq] using room other h)
      exact ⟨made :: found, mem_addSite.2 (.inr ⟨made, ((Made.valid_iff sound).1 (valid.1 made mem)).2, found, listed,
        fun other h => room other (same.subset h), rfl⟩), (same.cons made).trans perm.symm⟩
    · obtain ⟨found, listed, same⟩ := ih valid (by grind)
      exact ⟨found, mem_addSite.2 (.inl listed), same⟩

theorem stacked_exact (sound : e.Valid) :
    Stacked e row r ↔ ∃ found ∈ (sites e row).foldr (addSite e row) [[]], found.Perm r :=
  ⟨fun valid => search_complete sound valid fun made h => ((Made.valid_iff sound).1 (valid.1 made h)).1,
    fun ⟨_, listed, same⟩ =>
      have valid := search_sound sound (Subset.refl _) listed
      ⟨fun made h => valid.1 made (same.symm.subset h), same.pairwise valid.2 Stacking.allows_symm⟩⟩

end Sk8
