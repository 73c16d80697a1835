import Sk8.Spec.Deal
import Sk8.Thm.Seats

/-! # Counting cards through a deal and through a change of slot -/

namespace Sk8

open List

variable {α : Type} {c : Card}

theorem getD_set (xs : List α) (i j : Nat) (x d : α) :
    (xs.set i x).getD j d = if i = j ∧ i < xs.length then x else xs.getD j d := by
  grind

theorem getD_map_range {n i : Nat} (f : Nat → α) (d : α) (h : i < n) : ((range n).map f).getD i d = f i := by
  simp [h]

theorem map_getD_range {n : Nat} (xs : List α) (d : α) (h : n ≤ xs.length) :
    (range n).map (xs.getD · d) = xs.take n := by
  apply ext_getElem <;> grind

theorem length_flatten_of_all {xs : List (List α)} {k : Nat} (h : ∀ i < xs.length, (xs.getD i []).length = k) :
    xs.flatten.length = k * xs.length := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    have first : x.length = k := h 0 (by simp)
    have rest := ih fun i hi => h (i + 1) (by simpa)
    simp only [flatten_cons, length_append, length_cons, first, rest, Nat.mul_succ, Nat.add_comm]

theorem count_take_drop (xs : List Card) (n : Nat) : count c (xs.take n) + count c (xs.drop n) = count c xs := by
  rw [← count_append, take_append_drop]

theorem count_flatten_set {xs : List (List Card)} {i : Nat} (x : List Card) (h : i < xs.length) :
    count c (xs.set i x).flatten + count c (xs.getD i []) = count c xs.flatten + count c x := by
  induction xs generalizing i with
  | nil => contradiction
  | cons y ys ih =>
    cases i with
    | zero => simp; omega
    | succ i => have := ih (i := i) (by simpa using h); simp at this ⊢; omega

theorem count_flatten_map_add {f g h : α → List Card} (xs : List α)
    (sum : ∀ x, count c (f x) = count c (g x) + count c (h x)) :
    count c (xs.map f).flatten = count c (xs.map g).flatten + count c (xs.map h).flatten := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [map_cons, flatten_cons, count_append, ih, sum]; omega

/-- The shares of a deal are the top of the deck. -/
theorem count_shares (s : State) (deck : List Card) (k : Nat) (dealer : s.dealer < s.players)
    (enough : k * s.players ≤ deck.length) :
    count c (s.seats.map (s.share deck k)).flatten = count c (deck.take (k * s.players)) := by
  induction k with
  | zero => simp +contextual [State.share, count_eq_zero]
  | succ k ih =>
    rw [Nat.succ_mul] at enough ⊢
    let lap (place : Nat) := (deck.drop (k * s.players)).getD place default
    have perm := (distance_perm dealer).map lap
    rw [map_getD_range _ _ (by simp; omega), map_map] at perm
    rw [count_flatten_map_add (g := s.share deck k) (h := fun seat => [lap (distance s.players s.dealer seat)]),
      ih (by omega), take_add, count_append, ← perm.count_eq, ← flatMap_def, ← map_eq_flatMap]
    · rfl
    · simp [State.share, range_succ, lap]

@[simp] theorem length_share (s : State) (deck k seat) : (s.share deck k seat).length = k := by
  simp [State.share]

/-- A row of five for each of `n` seats. -/
def Full (n : Nat) (rows : List Row) : Prop := rows.length = n ∧ ∀ seat < n, (rows.getD seat []).length = 5

variable {n seat slot : Nat} {rows : List Row}

theorem Full.setCard (full : Full n rows) (seat slot card) : Full n (setCard rows seat slot card) := by
  refine ⟨by simp [Sk8.setCard, full.1], fun other lt => ?_⟩
  rw [Sk8.setCard, getD_set]
  have := full.2 other lt
  split <;> simp_all

theorem Full.count_setCard (full : Full n rows) (hSeat : seat < n) (hSlot : slot < 5) (card : Card) :
    count c (Sk8.setCard rows seat slot card).flatten + count c [cardAt rows seat slot] =
      count c rows.flatten + count c [card] := by
  have whole := count_flatten_set (c := c) ((rows.getD seat []).set slot card) (full.1 ▸ hSeat)
  have five := full.2 seat hSeat
  unfold Sk8.setCard cardAt
  generalize rows.getD seat [] = row at *
  have lt : slot < row.length := by omega
  have := count_set (a := card) (b := c) lt
  have := boole_getElem_le_count (a := c) lt
  simp only [getD_eq_getElem?_getD, getElem?_eq_getElem lt, Option.getD_some, count_singleton]
  omega

theorem cardAt_setCard {otherSeat otherSlot : Nat} {card : Card} (ne : (otherSeat, otherSlot) ≠ (seat, slot)) :
    cardAt (setCard rows seat slot card) otherSeat otherSlot = cardAt rows otherSeat otherSlot := by
  simp only [cardAt, setCard, getD_set]
  grind

theorem row_setCard {other : Nat} {card : Card} (ne : other ≠ seat) :
    (setCard rows seat slot card).getD other [] = rows.getD other [] := by
  simp only [setCard, getD_set]
  grind

end Sk8
