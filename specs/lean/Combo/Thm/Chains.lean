import Combo.Spec.Meaning
import Combo.Thm.Winning

/-! The model's chains are those of section 7. -/

namespace Combo

variable {crossLanes : Bool} {line : List Card} {chain : Chain} {card : Card} {lane : Lane} {symbol : Symbol}

theorem shows_iff : Shows card lane symbol ↔ card.shows lane symbol := by
  refine ⟨fun shows => by cases shows <;> simp [Card.shows], fun h => ?_⟩
  cases card <;> cases lane <;> simp [Card.shows] at h <;> (try subst h) <;> constructor

theorem exists_lane {p : Lane → Prop} : (∃ lane, p lane) ↔ p .top ∨ p .bottom :=
  ⟨fun ⟨lane, h⟩ => by cases lane <;> simp [h], fun h => h.elim (⟨_, ·⟩) (⟨_, ·⟩)⟩

theorem four_joints {p : Nat → Prop} : (∀ joint < 4, p joint) ↔ p 0 ∧ p 1 ∧ p 2 ∧ p 3 := by
  simp [Nat.forall_lt_succ_right, and_assoc]

theorem liesIn_drop :
    chain.LiesIn crossLanes line ↔ Chain.LiesIn ⟨0, chain.symbol⟩ crossLanes (line.drop chain.start) := by
  simp only [Chain.LiesIn, Connects, ShowsAt, List.getElem?_drop, Nat.zero_add, Nat.add_assoc]

/-- C7.1 to C7.5: the model takes five cards for a chain exactly when their four joints connect. -/
theorem chains_exact (crossLanes : Bool) (line : List Card) (chain : Chain) :
    isChain crossLanes line chain ↔ chain.LiesIn crossLanes line := by
  rw [liesIn_drop, isChain]
  simp only [Chain.LiesIn, four_joints, Connects, ShowsAt, shows_iff]
  rcases line.drop chain.start with _ | ⟨a, _ | ⟨b, _ | ⟨c, _ | ⟨d, _ | ⟨e, rest⟩⟩⟩⟩⟩ <;>
    cases crossLanes <;> simp [linked, exists_lane]

/-- C7.1: five cards are a chain or not, whatever lies on either side of them. -/
theorem chain_lies_anywhere {five : List Card} (size : five.length = 5) (left right : List Card) :
    isChain crossLanes (left ++ five ++ right) ⟨left.length, symbol⟩ = isChain crossLanes five ⟨0, symbol⟩ := by
  simp [isChain, size, List.take_left' size, List.take_of_length_le (Nat.le_of_eq size)]

/-- C7.2: a wild can take the place of any card of a chain. -/
theorem wild_fits_any_chain (found : isChain crossLanes line chain) (position : Nat) :
    isChain crossLanes (line.set position .wild) chain := by
  have keeps {other lane} (h : ShowsAt line other lane chain.symbol) :
      ShowsAt (line.set position .wild) other lane chain.symbol := by
    obtain ⟨card, there, shows⟩ := h
    by_cases same : position = other
    · exact ⟨.wild, by grind, .wild⟩
    · exact ⟨card, by grind, shows⟩
  rw [chains_exact] at found ⊢
  cases crossLanes
  · exact found.imp fun _ all joint lt => (all joint lt).imp keeps keeps
  · exact fun joint lt => (found joint lt).imp fun _ h => h.imp keeps keeps

/-- C7.3: two doubles that show a symbol in different lanes are not neighbours in any chain of that symbol. -/
theorem lanes_must_meet {joint : Nat} {one other : Symbol} (inside : joint < 4)
    (left : line[chain.start + joint]? = some (.double chain.symbol one))
    (right : line[chain.start + joint + 1]? = some (.double other chain.symbol))
    (differ : one ≠ chain.symbol ∧ other ≠ chain.symbol) : ¬isChain crossLanes line chain := by
  have broken (lane) : ¬Connects line chain.symbol (chain.start + joint) lane := by
    cases lane <;> simp [Connects, ShowsAt, left, right, shows_iff, Card.shows, differ]
  rw [chains_exact]
  cases crossLanes
  · exact fun ⟨lane, all⟩ => broken lane (all joint inside)
  · exact fun all => (all joint inside).elim broken

/-- C7.4, C7.5: the option only takes chains away, and it takes away only those that have an inner card which shows the
symbol in both lanes. -/
theorem lanes_change_at_singles_and_wilds (line : List Card) (chain : Chain) :
    (isChain false line chain → isChain true line chain) ∧
    (isChain true line chain → isChain false line chain ∨
      ∃ inner < 3, ∀ lane, ShowsAt line (chain.start + inner + 1) lane chain.symbol) := by
  simp only [chains_exact]
  refine ⟨fun ⟨lane, all⟩ joint lt => ⟨lane, all joint lt⟩, fun all => Classical.or_iff_not_imp_right.2 fun none => ?_⟩
  obtain ⟨lane, first⟩ := all 0 (by decide)
  refine ⟨lane, fun joint lt => ?_⟩
  induction joint with
  | zero => exact first
  | succ joint ih =>
    have before := (ih (by omega)).2
    obtain ⟨next, connects⟩ := all _ lt
    by_cases same : next = lane
    · exact same ▸ connects
    · refine absurd ⟨joint, by omega, fun each => ?_⟩ none
      cases each <;> cases next <;> cases lane <;> first | exact before | exact connects.1 | exact absurd rfl same

/-- C8.2: the chain that is shown is the leftmost, and of those the one with the first symbol. -/
theorem shown_chain_is_first {other : Chain} (shown : findChain crossLanes line = some chain)
    (also : other.LiesIn crossLanes line) :
    chain.LiesIn crossLanes line ∧ (chain.start < other.start ∨
      chain.start = other.start ∧ symbols.idxOf chain.symbol ≤ symbols.idxOf other.symbol) := by
  rw [← chains_exact] at also ⊢
  obtain ⟨found, earlier, later, split, none⟩ := List.find?_eq_some_iff_append.1 shown
  have inside : other.start < line.length := by
    have := (Bool.and_eq_true _ _ ▸ also).1
    simp at this
    omega
  have listed : other ∈ (List.range line.length).flatMap fun start => symbols.map (Chain.mk start) :=
    List.mem_flatMap.2 ⟨other.start, by simpa, List.mem_map.2 ⟨other.symbol, by cases other.symbol <;> decide, rfl⟩⟩
  have sorted : ((List.range line.length).flatMap fun start => symbols.map (Chain.mk start)).Pairwise fun a b =>
      a.start < b.start ∨ a.start = b.start ∧ symbols.idxOf a.symbol ≤ symbols.idxOf b.symbol := by
    have order : symbols.Pairwise (symbols.idxOf · ≤ symbols.idxOf ·) := by decide
    refine List.pairwise_flatMap.2 ⟨fun _ _ => List.pairwise_map.2 (order.imp (.inr ⟨rfl, ·⟩)), ?_⟩
    refine List.pairwise_lt_range.imp fun lt => ?_
    simp only [List.forall_mem_map]
    exact fun _ _ _ _ => .inl lt
  rw [split] at listed sorted
  refine ⟨found, ?_⟩
  obtain before | after := List.mem_append.1 listed
  · simpa [also] using none other before
  obtain rfl | after := List.mem_cons.1 after
  · exact .inr ⟨rfl, Nat.le_refl _⟩
  · exact List.rel_of_pairwise_cons (List.pairwise_append.1 sorted).2.1 after

end Combo
