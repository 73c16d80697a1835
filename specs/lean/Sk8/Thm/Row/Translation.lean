import Sk8.Thm.Row.Meeting

/-! # Each older pattern means what its shapes do (S8.1) -/

namespace Sk8

open List

variable {e : Edition} {c : Combo} {term : Term} {terms : List Term} {ranks sizes : List Nat} {letters : Nat → Nat}

theorem eachMet_nil : EachMet e letters [] ranks ↔ ranks = [] := by simp [EachMet]

theorem eachMet_cons : EachMet e letters (term :: terms) ranks ↔
    ∃ rank rest, ranks = rank :: rest ∧ term.MetBy e letters rank ∧ EachMet e letters terms rest := by
  cases ranks with
  | nil => simp [EachMet]
  | cons => simp [EachMet, and_assoc, and_left_comm]

theorem eachMet_groups {first} : EachMet e letters (groupsShape first sizes) ranks ↔
    ranks = (zipWith replicate sizes ((range' first sizes.length).map letters)).flatten := by
  induction sizes generalizing first ranks with
  | nil => exact eachMet_nil
  | cons size sizes ih =>
    simp only [groupsShape, length_cons, range'_succ, map_cons, zipWith_cons_cons, flatten_cons]
    induction size generalizing ranks with
    | zero => exact ih
    | succ size inner => simp [replicate_succ, eachMet_cons, inner, Term.MetBy]

theorem mem_groupsShape {first} (filled : ∀ size ∈ sizes, 1 ≤ size) :
    term ∈ groupsShape first sizes ↔ term ∈ (range' first sizes.length).map .letter := by
  induction sizes generalizing first with
  | nil => rfl
  | cons size sizes ih =>
    obtain ⟨some, rest⟩ := forall_mem_cons.1 filled
    simp only [groupsShape, mem_append, mem_replicate, ih rest, length_cons, range'_succ, map_cons, mem_cons,
      and_iff_right (Nat.ne_of_gt some)]

theorem meets_groups (filled : ∀ size ∈ sizes, 1 ≤ size) :
    Meets e (groupsShape 0 sizes) ranks ↔ (Pattern.groups sizes).Spelled e ranks := by
  have bare (a) : .letter a ∈ groupsShape 0 sizes ↔ a < sizes.length := by simp [mem_groupsShape filled]
  simp only [Meets, eachMet_groups, bare, ← range_eq_range']
  constructor
  · intro ⟨letters, eq, differ⟩
    refine ⟨_, pairwise_map.2 (nodup_range.imp_of_mem fun a b => mt (differ _ _ ?_ ?_)), by simp, eq⟩
    · exact mem_range.1 a
    · exact mem_range.1 b
  · intro ⟨tricks, nodup, length, eq⟩
    have all : (range sizes.length).map (tricks.getD · 0) = tricks := by apply ext_getElem <;> grind
    refine ⟨(tricks.getD · 0), by rwa [all], fun a b one other same => ?_⟩
    exact (getD_inj (by omega) (by omega) nodup).1 same

theorem eachMet_above {steps : List Nat} : EachMet e letters (steps.map (.above 0)) ranks ↔
    ranks.map e.rung = steps.map (e.rung (letters 0) + ·) := by
  induction steps generalizing ranks with
  | nil => simp [eachMet_nil]
  | cons step steps ih => cases ranks <;> simp [eachMet_cons, ih, Term.MetBy, and_assoc]

theorem meets_run {length} (filled : 1 ≤ length) :
    Meets e (runShape length) ranks ↔ ∃ low, ranks.map e.rung = range' low length := by
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le' filled
  simp only [Meets, runShape, eachMet_cons, eachMet_above, Nat.add_sub_cancel, map_add_range', range'_succ, Term.MetBy]
  constructor
  · rintro ⟨letters, ⟨_, rest, rfl, rfl, rungs⟩, -⟩
    exact ⟨e.rung (letters 0), by simp [rungs]⟩
  · intro ⟨low, rungs⟩
    obtain ⟨rank, rest, rfl, rfl, rungs⟩ := map_eq_cons_iff.1 rungs
    exact ⟨fun _ => rank, ⟨rank, rest, rfl, rfl, rungs⟩, by simp +contextual⟩

theorem meets_reverse : Meets e terms.reverse ranks ↔ Meets e terms ranks.reverse := by
  simp only [Meets, EachMet, mem_reverse, length_reverse]
  refine exists_congr fun letters => and_congr_left' (and_congr_right fun length => ?_)
  have : terms.reverse.zip ranks = (terms.zip ranks.reverse).reverse := by
    simp [zip_eq_zipWith, reverse_zipWith, length]
  simp only [this, mem_reverse]

theorem meets_cards {listed : List Nat} : Meets e (listed.map .trick) ranks ↔ ranks = listed := by
  have each (letters) : EachMet e letters (listed.map .trick) ranks ↔ ranks = listed := by
    induction listed generalizing ranks with
    | nil => exact eachMet_nil
    | cons _ _ ih => simp [eachMet_cons, ih, Term.MetBy]
  simp [Meets, each]

theorem meets_any {count} : Meets e (replicate count .any) ranks ↔ ranks.length = count := by
  refine ⟨fun ⟨_, ⟨length, _⟩, _⟩ => by simpa using length,
    fun length => ⟨id, ⟨by simpa, fun (term, _) mem => ?_⟩, by simp⟩⟩
  obtain rfl := eq_of_mem_replicate (of_mem_zip mem).1
  trivial

theorem Shape.cards_eq_self {shape : Shape} (h : .gap ∉ shape) : shape.cards = shape :=
  filter_eq_self.2 fun _ mem => decide_eq_true fun eq => h (eq ▸ mem)

/-- What the search relies on in each shape of a combo. -/
structure Translated (c : Combo) (shape : Shape) : Prop where
  based : Based shape.cards
  gapless : .gap ∈ shape → c.placement = .ordered ∧ c.pattern = .shape shape
  filled : shape.cards ≠ []

theorem Translated.of_gapless {shape : Shape} (gapless : .gap ∉ shape) (based : Based shape) (filled : shape ≠ []) :
    Translated c shape := by
  refine ⟨?_, (absurd · gapless), ?_⟩ <;> rwa [Shape.cards_eq_self gapless]

theorem Combo.translated {n shape} (wellFormed : c.wellFormed n) (mem : shape ∈ c.shapes) : Translated c shape := by
  cases pattern : c.pattern <;>
    simp only [Combo.wellFormed, pattern, Bool.and_eq_true, decide_eq_true_eq, all_eq_true] at wellFormed <;>
    simp only [shapes, pattern, mem_singleton] at mem
  case groups sizes =>
    have members (term) := mem_groupsShape (term := term) (first := 0) wellFormed.1.2
    subst mem
    refine .of_gapless (by simp [members]) (by simp [Based, members]) (ne_nil_of_mem ((members (.letter 0)).2 ?_))
    cases sizes <;> simp at wellFormed ⊢
  case run length =>
    obtain rfl | rfl : shape = runShape length ∨ shape = (runShape length).reverse := by grind
    all_goals exact .of_gapless (by simp [runShape]) (by simp +contextual [Based, runShape]) (by simp [runShape])
  case cards => exact mem ▸ .of_gapless (by simp) (by simp [Based]) (ne_nil_of_length_pos (by simp; omega))
  case sameTag => exact mem ▸ .of_gapless (by simp) (by simp [Based]) (by simp; omega)
  case shape terms =>
    subst mem
    refine ⟨fun a steps mem => ?_, fun mem => ⟨by simpa [Term.wellFormed] using wellFormed.2 _ mem, pattern⟩,
      ne_nil_of_length_pos wellFormed.1.1⟩
    simpa [Term.wellFormed, Shape.cards] using wellFormed.2 _ (mem_filter.1 mem).1

theorem Combo.size_eq {shape : Shape} (mem : shape ∈ c.shapes) : shape.cards.length = c.size := by
  unfold size
  unfold shapes at mem ⊢
  split at mem
  case h_2 => split at mem <;> simp at mem <;> rcases mem with rfl | rfl <;> simp [Shape.cards, *]
  all_goals simp_all

theorem Share.perm {order tag} (h : Share e ranks tag) (perm : Perm order ranks) : Share e order tag :=
  fun _ mem => h _ (perm.subset mem)

/-- S8.1, S8.2, S8.7: tricks are a combo's pattern exactly when they meet one of the shapes that it is translated into.
Those of `same_tag` must share a tag as well. -/
theorem translation_exact {n} (wellFormed : c.wellFormed n) :
    (∃ order, c.placement.Reads ranks order ∧ c.pattern.Spelled e order) ↔
      (∃ shape ∈ c.shapes, ∃ order, c.placement.Reads ranks order ∧ Meets e shape.cards order) ∧
        ∀ count, c.pattern = .sameTag count → ∃ tag, Share e ranks tag := by
  cases pattern : c.pattern <;>
    simp only [Combo.wellFormed, pattern, Bool.and_eq_true, decide_eq_true_eq, all_eq_true] at wellFormed <;>
    simp only [Combo.shapes, pattern, mem_singleton, exists_eq_left, reduceCtorEq, false_implies,
      implies_true, and_true]
  case groups =>
    rw [Shape.cards_eq_self (by simp [mem_groupsShape wellFormed.1.2])]
    simp only [meets_groups wellFormed.1.2]
  case run length =>
    have up : (runShape length).cards = runShape length := Shape.cards_eq_self (by simp [runShape])
    have down : Shape.cards (runShape length).reverse = (runShape length).reverse :=
      Shape.cards_eq_self (by simp [runShape])
    split
    · simp only [mem_cons, not_mem_nil, or_false, exists_eq_or_imp, exists_eq_left, up, down, meets_reverse,
        meets_run wellFormed.1, Pattern.Spelled, exists_or, and_or_left]
    · simp only [mem_singleton, exists_eq_left, up, meets_run wellFormed.1, Pattern.Spelled]
      refine ⟨?_, fun ⟨order, reads, low, h⟩ => ⟨order, reads, low, .inl h⟩⟩
      rintro ⟨order, reads, low, h | h⟩
      · exact ⟨order, reads, low, h⟩
      · exact ⟨_, ⟨(reverse_perm order).trans reads.1, (absurd · ‹_›)⟩, low, h⟩
  case cards => rw [Shape.cards_eq_self (by simp)]; simp only [meets_cards, Pattern.Spelled]
  case sameTag =>
    rw [Shape.cards_eq_self (by simp)]
    simp only [meets_any, Pattern.Spelled]
    exact ⟨fun ⟨order, reads, length, tag, share⟩ =>
        ⟨⟨order, reads, length⟩, fun _ _ => ⟨tag, share.perm reads.1.symm⟩⟩,
      fun ⟨⟨order, reads, length⟩, share⟩ => ⟨order, reads, length, (share _ rfl).imp fun _ h => h.perm reads.1⟩⟩
  case shape => rfl

end Sk8
