import Sk8.Thm.Secrecy.Outward

/-! # Finding the action that leaves the cards in given places

Of equal cards the first is the anchor (S3.5), so a rival's hand must be dealt in an order that suits the anchor which
is chosen later. These lemmas therefore work backwards, from the hands after an action to the hands before it.
-/

namespace Sk8.Seat

open List

variable {v : Viewer} {s : State} {t : Table Card} {hands others : List (List Card)}

theorem SameHands.refl (v hands) : SameHands v hands hands := ⟨rfl, fun _ => .refl _, rfl⟩

theorem flatten_perm_of_getD {α} {xs ys : List (List α)} (size : ys.length = xs.length)
    (h : ∀ i, (ys.getD i []).Perm (xs.getD i [])) : ys.flatten.Perm xs.flatten := by
  induction xs generalizing ys with
  | nil => rw [eq_nil_of_length_eq_zero size]
  | cons x xs ih =>
    obtain _ | ⟨y, ys⟩ := ys
    · cases size
    · exact (h 0).append (ih (Nat.succ.inj size) fun i => h (i + 1))

theorem SameHands.empty {n} (h : SameHands v (replicate n []) hands) : hands = replicate n [] :=
  eq_replicate_iff.2 ⟨by simpa using h.length,
    flatten_eq_nil_iff.1 (by simpa using flatten_perm_of_getD h.length h.cards)⟩

/-- Any hands of three can be dealt, above any deck. -/
theorem exists_deal {n dealer : Nat} (lt : dealer < n) (size : hands.length = n)
    (three : ∀ seat < n, (hands.getD seat []).length = 3) (deck : List Card) :
    ∃ top : List Card, top.length = 3 * n ∧ (range n).map (dealtTo n dealer (top ++ deck) 3) = hands := by
  refine ⟨(range (3 * n)).map fun i => inSlot hands ((i + dealer) % n) (i / n), by simp, ?_⟩
  refine ext_getElem (by simp [size]) fun seat seated _ => ?_
  have seated : seat < n := by simpa using seated
  have hand : hands[seat] = hands.getD seat [] := by simp [size, seated]
  rw [getElem_map, getElem_range, hand]
  refine .trans (map_congr_left fun lap mem => ?_)
    ((map_getD_range _ default (Nat.le_of_eq (three seat seated).symm)).trans
      (take_of_length_le (Nat.le_of_eq (three seat seated))))
  have near : distance n dealer seat < n := Nat.mod_lt _ (by omega)
  have top : lap * n + distance n dealer seat < 3 * n := by
    have := Nat.mul_le_mul_right n (Nat.le_of_lt_succ (mem_range.1 mem))
    omega
  have whose : (lap * n + distance n dealer seat + dealer) % n = seat := by
    rw [Nat.add_assoc, Nat.mul_add_mod']
    obtain ⟨-, eq⟩ | ⟨-, eq⟩ := distance_cases lt seated <;> simp [eq, Nat.mod_eq_of_lt seated]
  have which : (lap * n + distance n dealer seat) / n = lap := by
    rw [Nat.add_comm, Nat.add_mul_div_right _ _ (by omega), Nat.div_eq_of_lt near, Nat.zero_add]
  rw [getD_eq_getElem?_getD, getElem?_append_left (by simpa using top), getElem?_map, getElem?_range top]
  simp only [Option.map, Option.getD, whose, which, inSlot]

/-- A deal can give the same cards to each seat in any other order. -/
theorem undo_deal {cards : List Card} (dealer : s.dealer < s.players) (enough : 3 * s.players ≤ cards.length)
    (same : SameHands v (t.deal s.players s.dealer cards).hands hands) :
    ∃ others, others.Perm cards ∧
      t.deal s.players s.dealer others = { t.deal s.players s.dealer cards with hands } := by
  obtain ⟨top, size, dealt⟩ := exists_deal dealer (same.length.trans (by simp [Table.deal]))
    (fun seat lt => (same.cards seat).length_eq.trans (by simp [Table.deal, lt, dealtTo])) (cards.drop (3 * s.players))
  refine ⟨top ++ cards.drop (3 * s.players), perm_iff_count.2 fun c => ?_,
    by simp only [Table.deal, dealt, drop_left' size]⟩
  have new := count_shares (c := c) s (top ++ cards.drop (3 * s.players)) 3 dealer (by simp [size])
  have old := count_shares (c := c) s cards 3 dealer enough
  rw [take_left' size] at new
  rw [count_append, ← count_take_drop cards (3 * s.players), ← new, ← old]
  exact congrArg (· + _) ((congrArg (count c ·.flatten) dealt).trans
    ((flatten_perm_of_getD same.length same.cards).count_eq c))

/-- Any card of a hand can be the anchor, with the others in their order, if it is dealt first. -/
theorem perm_pick {hand : List Card} {pick : Nat} (lt : pick < hand.length) :
    (hand.getD pick default :: hand.eraseIdx pick).Perm hand := by
  rw [eraseIdx_eq_take_drop_succ, getD_eq_getElem?_getD, getElem?_eq_getElem lt]
  exact perm_middle.symm.trans (by simp)

theorem SameHands.set {seat : Nat} {hand : List Card} (h : SameHands v (hands.set seat []) others)
    (perm : hand.Perm (hands.getD seat [])) (own : v = some seat → hand = hands.getD seat []) :
    SameHands v hands (others.set seat hand) := by
  have size : others.length = hands.length := h.length.trans length_set
  refine ⟨length_set.trans size, fun i => ?_, ?_⟩
  · have := h.cards i
    simp only [getD_set, size] at this ⊢
    split <;> simp_all
  · have := h.own
    cases v with
    | none => rfl
    | some i =>
      simp only [handOf, Option.map, Option.getD, getD_set, size] at this ⊢
      grind

/-- The anchor's move leaves the same table from any hand that gives up the same cards. -/
theorem undo_anchor {pick pick' : Nat} {hand : List Card} {card slot shuffled} (seated : s.mover < t.hands.length)
    (same : SameHands v (t.hands.set s.mover []) hands)
    (anchor : hand.getD pick' default = (t.hand s.mover).getD pick default)
    (under : hand.eraseIdx pick' = (t.hand s.mover).eraseIdx pick) :
    { t with hands := hands.set s.mover hand }.move s pick' [] (.anchor card slot) =
      { t.move s pick shuffled (.anchor card slot) with hands } := by
  have size : hands.length = t.hands.length := same.length.trans length_set
  have gone : hands.getD s.mover [] = [] := by simpa [seated] using same.cards s.mover
  have laid : { t with hands := hands.set s.mover hand }.layAnchor s.mover pick' =
      { t.layAnchor s.mover pick with hands } := by
    simp only [Table.layAnchor, Table.hand, getD_set, size, seated, and_self, if_true, set_set] at anchor under ⊢
    rw [anchor, under, ← gone, set_getD_self, gone]
  simp only [Table.move, laid]
  split <;> rfl

end Sk8.Seat
