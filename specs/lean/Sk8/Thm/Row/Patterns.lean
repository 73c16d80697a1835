import Sk8.Thm.Row.Translation

/-! # The search accepts a combo exactly when its pattern, its placement and its tags say so -/

namespace Sk8

open List

variable {e : Edition} {c : Combo} {shape : Shape} {slots ranks : List Nat} {n width start : Nat}

theorem Shape.mem_slotsFrom {slot} :
    slot ∈ shape.slotsFrom start ↔ ∃ i term, shape[i]? = some term ∧ term ≠ .gap ∧ slot = start + i := by
  induction shape generalizing start with
  | nil => simp [slotsFrom]
  | cons first shape ih =>
    rw [slotsFrom, mem_append, ih, ← Nat.or_exists_add_one (p := fun i => ∃ term, (first :: shape)[i]? = some term ∧ _)]
    simp [Nat.add_assoc, Nat.add_comm 1]

theorem Shape.slotsFrom_sublist : (shape.slotsFrom start).Sublist (range' start shape.length) := by
  induction shape generalizing start with
  | nil => exact .slnil
  | cons first shape ih =>
    rw [slotsFrom, length_cons, range'_succ]
    split
    · exact ih.cons _
    · exact ih.cons_cons _

theorem Shape.slotsFrom_gapless (gapless : .gap ∉ shape) : shape.slotsFrom start = range' start shape.length := by
  induction shape generalizing start with
  | nil => rfl
  | cons first shape ih => grind [slotsFrom, range'_succ]

theorem Shape.liesIn_iff {placement} : shape.liesIn placement width slots ↔
    placement = .anywhere ∨ ∃ start, start + shape.length ≤ width ∧ slots = shape.slotsFrom start := by
  have (start : Nat) : start < width + 1 - shape.length ↔ start + shape.length ≤ width := by omega
  simp [liesIn, this]

theorem Combo.placed_iff (wellFormed : c.wellFormed n) (mem : shape ∈ c.shapes) (inRow : slots.Sublist (range width))
    (size : slots.length = c.size) : shape.liesIn c.placement width slots ↔ c.Placed width slots := by
  have translated := translated wellFormed mem
  rw [Shape.liesIn_iff, Placed]
  split
  · simp [*]
  next terms ordered pattern =>
    obtain rfl : shape = terms := by simpa [shapes, pattern] using mem
    simp only [ordered, reduceCtorEq, false_or, ← Shape.mem_slotsFrom]
    refine exists_congr fun start => and_congr_right fun _ => ⟨fun eq _ => by rw [eq], fun same => ?_⟩
    have one := pairwise_lt_range.sublist inRow
    have other := (pairwise_lt_range' (s := start)).sublist (shape.slotsFrom_sublist)
    exact ((perm_ext_iff_of_nodup (one.imp Nat.ne_of_lt) (other.imp Nat.ne_of_lt)).2 same).eq_of_pairwise
      (by intros; omega) one other
  next somewhere notShape =>
    have gapless : .gap ∉ shape := fun gap => (translated.gapless gap).elim (notShape _)
    have length : shape.length = slots.length := by rw [size, ← size_eq mem, Shape.cards_eq_self gapless]
    have filled := length_pos_iff.2 (Shape.cards_eq_self gapless ▸ translated.filled)
    rw [or_iff_right somewhere]
    simp only [Shape.slotsFrom_gapless gapless, length]
    refine exists_congr fun start => and_iff_right_of_imp fun eq => ?_
    have last : start + slots.length - 1 ∈ range' start slots.length := mem_range'_1.2 (by omega)
    rw [← eq] at last
    have := mem_range.1 (inRow.subset last)
    omega

theorem Combo.tags_iff (filled : ranks ≠ []) :
    (c.tagsToShare e).all (·.any fun tag => ranks.all fun rank => (e.tags rank).contains tag) ↔
      (∀ count, c.pattern = .sameTag count → ∃ tag, Share e ranks tag) ∧
        (c.tags ≠ [] → ∃ tag ∈ c.tags, Share e ranks tag) := by
  have share (tag) : (ranks.all fun rank => (e.tags rank).contains tag) ↔ Share e ranks tag := by simp [Share]
  have known {tag} (h : Share e ranks tag) : tag ∈ e.ladder.flatMap (·.tags) := by
    obtain ⟨rank, mem⟩ := exists_mem_of_ne_nil _ filled
    have := h rank mem
    unfold Edition.tags at this
    cases found : e.ladder[rank]? <;> simp [found] at this
    exact mem_flatMap.2 ⟨_, mem_of_getElem? found, this⟩
  unfold tagsToShare
  by_cases bare : c.tags = []
  · cases c.pattern <;> simp only [bare, ne_eq, not_true, if_false, if_true, Option.all_some, any_eq_true, share]
    case sameTag => simpa [-mem_flatMap] using exists_congr fun _ => and_iff_right_of_imp known
    all_goals simp
  · simp only [if_pos bare, Option.all_some, any_eq_true, share]
    exact ⟨fun h => ⟨fun _ _ => h.imp fun _ => And.right, fun _ => h⟩, (·.2 bare)⟩

theorem Combo.length_of_meets {order} (mem : shape ∈ c.shapes) (reads : c.placement.Reads ranks order)
    (meets : Meets e shape.cards order) : ranks.length = c.size :=
  meets.elim fun _ h => by rw [← reads.1.length_eq, h.1.1, size_eq mem]

theorem Combo.MadeOf.size (wellFormed : c.wellFormed n) (h : c.MadeOf e width slots ranks) : ranks.length = c.size :=
  have ⟨⟨_, mem, _, reads, meets⟩, _⟩ := (translation_exact wellFormed).1 h.pattern
  length_of_meets mem reads meets

/-- S8.1, S8.2, S8.7, S8.8: for a trick in each of some slots of a row, the search says that a combo is made exactly
when the descriptions do. -/
theorem patterns_exact (wellFormed : c.wellFormed n) (inRow : slots.Sublist (range width))
    (oneEach : ranks.length = slots.length) : c.madeBy e width slots ranks ↔ c.MadeOf e width slots ranks := by
  have parts {shape order} (mem : shape ∈ c.shapes) (reads : c.placement.Reads ranks order)
      (meets : Meets e shape.cards order) :=
    have size := Combo.length_of_meets mem reads meets
    And.intro (Combo.placed_iff wellFormed mem inRow (oneEach ▸ size)) <| Combo.tags_iff (e := e) (c := c) <|
      ne_nil_of_length_pos (size ▸ Combo.size_eq mem ▸ length_pos_iff.2 (Combo.translated wellFormed mem).filled)
  simp only [Combo.madeBy, Bool.and_eq_true, any_eq_true (l := c.shapes)]
  constructor
  · intro ⟨⟨shape, mem, lies, met⟩, tags⟩
    obtain ⟨order, reads, meets⟩ := (meet_iff (Combo.translated wellFormed mem).based).1 met
    obtain ⟨placed, shared⟩ := parts mem reads meets
    exact ⟨(translation_exact wellFormed).2 ⟨⟨shape, mem, order, reads, meets⟩, (shared.1 tags).1⟩, placed.1 lies,
      (shared.1 tags).2⟩
  · intro made
    obtain ⟨⟨shape, mem, order, reads, meets⟩, sameTag⟩ := (translation_exact wellFormed).1 made.pattern
    obtain ⟨placed, shared⟩ := parts mem reads meets
    exact ⟨⟨shape, mem, placed.2 made.placed,
      (meet_iff (Combo.translated wellFormed mem).based).2 ⟨order, reads, meets⟩⟩, shared.2 ⟨sameTag, made.tagged⟩⟩

end Sk8
