import Sk8.Thm.Row.Sites

/-! # The readings under `all` (S8.9) -/

namespace Sk8

open List

variable {e : Edition} {row : Row} {r : Reading}

variable {made other : Made} {found : List Made} {given : Nat → Option Nat}

theorem Made.follows_iff : made.follows row given ↔ made.Follows row given := by
  simp [follows, Follows, Decidable.or_iff_not_imp_left]

theorem mem_eachOnce (h : made ∈ eachOnce e found) :
    made ∈ found ∧ ∀ other ∈ found, other.index = made.index → made.slots ≤ other.slots := by
  obtain ⟨index, -, first⟩ := mem_filterMap.1 h
  have := mem_keepLowest.1 (mem_of_head? first)
  simp only [mem_filter, beq_iff_eq] at this
  exact ⟨this.1.1, fun other mem same => this.2 other ⟨mem, same.trans this.1.2⟩⟩

theorem index_of_head {index} (h : (keepLowest (fun made : Made => made.slots)
    (found.filter (·.index == index))).head? = some made) : made.index = index := by
  simpa using (mem_filter.1 (mem_of_mem_keepLowest (mem_of_head? h))).2

theorem eachOnce_sorted : (eachOnce e found).Pairwise fun one other => one.index < other.index :=
  pairwise_lt_range.filterMap _ fun _ _ lt _ one _ other => by rwa [index_of_head one, index_of_head other]

theorem eachOnce_covers (mem : other ∈ found) (listed : other.index < e.combos.length) :
    ∃ made ∈ eachOnce e found, made.index = other.index := by
  have some := keepLowest_ne_nil (fun made : Made => made.slots)
    (ne_nil_of_mem (mem_filter (p := (·.index == other.index)).2 ⟨mem, by simp⟩))
  exact ⟨_, mem_filterMap.2 ⟨_, mem_range.2 listed, head?_eq_some_head some⟩, index_of_head (head?_eq_some_head some)⟩

theorem eachOnce_everything (exact : ∀ made, made ∈ found ↔ made.Valid e row ∧ made.Follows row given) :
    (∀ made ∈ eachOnce e found, made.Valid e row) ∧ (eachOnce e found).Everything e row given := by
  refine ⟨fun _ h => ((exact _).1 (mem_eachOnce h).1).1, fun _ h => ((exact _).1 (mem_eachOnce h).1).2,
    eachOnce_sorted.imp Nat.ne_of_lt, fun other valid follows => ?_⟩
  have mem := (exact other).2 ⟨valid, follows⟩
  obtain ⟨made, shown, same⟩ := eachOnce_covers (e := e) mem (List.getElem?_eq_some_iff.1 valid.listed).1
  exact ⟨made, shown, same, (mem_eachOnce shown).2 other mem same.symm⟩

/-- A slot of a combo holds its trick, or a live G.O.A.T. -/
theorem Made.Valid.holds (valid : made.Valid e row) {pair} (mem : pair ∈ made.slots.zip made.ranks) :
    row[pair.1]? = some (.trick pair.2) ∨
      row[pair.1]? = some .goat ∧ live row pair.1 = some .goat ∧ pair.2 < e.ladder.length := by
  have ⟨alive, card⟩ := valid.countsAs pair mem
  exact card.imp_right fun ⟨goat, lt⟩ => ⟨goat, live_eq_some.2 ⟨alive, goat⟩, lt⟩

/-- Once the G.O.A.T.s have their tricks, an entry of the table is made in given slots in one way only. -/
theorem Made.Valid.unique (one : made.Valid e row) (two : other.Valid e row) (follows : made.Follows row given)
    (alsoFollows : other.Follows row given) (index : made.index = other.index) (slots : made.slots = other.slots) :
    made = other := by
  have combo : made.combo = other.combo := Option.some.inj (one.listed.symm.trans (index ▸ two.listed))
  have ranks : made.ranks = other.ranks := by
    refine ext_getElem (by rw [one.oneEach, two.oneEach, slots]) fun i lt lt' => ?_
    have here : i < made.slots.length := one.oneEach ▸ lt
    have mem : (made.slots[i], made.ranks[i]) ∈ made.slots.zip made.ranks :=
      mem_iff_getElem.2 ⟨i, by simp; omega, by simp⟩
    have mem' : (made.slots[i], other.ranks[i]) ∈ other.slots.zip other.ranks :=
      mem_iff_getElem.2 ⟨i, by simp [← slots]; omega, by simp [slots]⟩
    have := one.holds mem
    have := two.holds mem'
    have := follows _ mem
    have := alsoFollows _ mem'
    grind
  obtain ⟨⟨⟩, _⟩ := made
  obtain ⟨⟨⟩, _⟩ := other
  simp_all

theorem Reading.Everything.nodup (h : r.Everything e row given) : r.Nodup :=
  h.once.imp fun differ same => differ (by rw [same])

theorem Reading.Everything.subset {r' : Reading} (h : r.Everything e row given) (h' : r'.Everything e row given)
    (valid : ∀ made ∈ r, made.Valid e row) (valid' : ∀ made ∈ r', made.Valid e row) : r ⊆ r' := by
  intro made mem
  obtain ⟨twin, there, index, left⟩ := h'.leftmost made (valid _ mem) (h.follows _ mem)
  obtain ⟨back, here, index', right⟩ := h.leftmost twin (valid' _ there) (h'.follows _ there)
  obtain rfl : back = made := eq_of_pairwise_ne h.once here mem (index'.trans index)
  rwa [(valid _ mem).unique (valid' _ there) (h.follows _ mem) (h'.follows _ there) index'
    (List.le_antisymm right left)]

/-- S8.9: giving a trick to a G.O.A.T. that is in no combo is the same reading as giving it none. -/
theorem idle_goat_changes_nothing {idle} (h : r.Everything e row given) (unused : ∀ made ∈ r, idle ∉ made.slots) :
    r.Everything e row fun slot => if slot = idle then none else given slot := by
  refine ⟨fun made mem pair here goat => ?_, h.once, fun other valid follows => h.leftmost other valid ?_⟩
  · exact (if_neg fun (eq : pair.1 = idle) => unused made mem (eq ▸ (of_mem_zip here).1)).trans
      (h.follows made mem pair here goat)
  · exact fun pair here goat => (Option.ite_none_left_eq_some.1 (follows pair here goat)).2

/-- Whatever is given to the slots, one of the choices gives the same to every G.O.A.T. that can be in a combo. -/
theorem exists_choice (given : Nat → Option Nat) : ∃ choice ∈ standInChoices e row,
    ∀ made : Made, made.Valid e row → (made.Follows row (choice.getD · none) ↔ made.Follows row given) := by
  refine ⟨(range row.length).map fun slot =>
    (given slot).filter fun rank => live row slot = some .goat ∧ rank < e.ladder.length, ?_, fun made valid => ?_⟩
  · refine mem_oneOfEach.2 ⟨by simp, fun pair mem => ?_⟩
    obtain ⟨i, _, rfl⟩ := mem_iff_getElem.1 mem
    simp only [getElem_zip, getElem_map, getElem_range]
    cases given i <;> grind
  · refine forall₂_congr fun pair mem => imp_congr_right fun goat => ?_
    have := valid.holds mem
    have lt := (List.getElem?_eq_some_iff.1 goat).1
    simp only [getD_eq_getElem?_getD, getElem?_map, getElem?_range lt, Option.map_some, Option.getD_some,
      Option.filter_eq_some_iff]
    grind

theorem shared_exact (sound : e.Valid) (all : e.stacking = .all) :
    r.Valid e row ↔ ∃ found ∈ readings e row, found.Perm r := by
  simp only [Reading.Valid, readings, all, if_true, mem_map]
  constructor
  · intro ⟨valid, given, h⟩
    obtain ⟨choice, listed, same⟩ := exists_choice (e := e) (row := row) given
    refine ⟨_, ⟨choice, listed, rfl⟩, ?_⟩
    obtain ⟨valid', h'⟩ := eachOnce_everything (e := e) (row := row) (given := given)
      (found := ((sites e row).flatMap (ways e row)).filter (·.follows row (choice.getD · none))) fun made => by
        rw [mem_filter, mem_found sound, Made.follows_iff]
        exact and_congr_right (same made)
    exact (perm_ext_iff_of_nodup h'.nodup h.nodup).2 fun _ =>
      ⟨(h'.subset h valid' valid ·), (h.subset h' valid valid' ·)⟩
  · rintro ⟨_, ⟨choice, -, rfl⟩, same⟩
    obtain ⟨valid, h⟩ := eachOnce_everything (e := e) (row := row) (given := (choice.getD · none))
      (found := ((sites e row).flatMap (ways e row)).filter (·.follows row (choice.getD · none))) fun made => by
        rw [mem_filter, mem_found sound, Made.follows_iff]
    simp only [← same.mem_iff]
    exact ⟨valid, _, fun _ mem => h.follows _ (same.mem_iff.2 mem), same.pairwise h.once Ne.symm,
      by simpa only [← same.mem_iff] using h.leftmost⟩

end Sk8
