import Sk8.Spec.Seat.Terms
import Sk8.Thm.Counting

/-! # Moving things does not look at them, and looking at them does not move them -/

namespace Sk8.Seat

open List

variable {α β γ : Type} {f : α → β}

theorem getD_map_map (rows : List (List α)) (seat : Nat) :
    (rows.map (·.map f)).getD seat [] = (rows.getD seat []).map f := by
  simp only [getD_eq_getElem?_getD, getElem?_map]
  cases rows[seat]? <;> rfl

theorem map_put (rows : List (List α)) (seat slot x) :
    (put rows seat slot x).map (·.map f) = put (rows.map (·.map f)) seat slot (f x) := by
  simp only [put, getD_map_map, map_set]

theorem map_eraseIdx (xs : List α) (i : Nat) : (xs.eraseIdx i).map f = (xs.map f).eraseIdx i := by
  simp [eraseIdx_eq_take_drop_succ]

theorem set_getD_self (xs : List α) (i : Nat) (d : α) : xs.set i (xs.getD i d) = xs := by
  apply ext_getElem <;> grind

theorem mem_flatten_of_getD {rows : List (List α)} {seat x} (h : x ∈ rows.getD seat []) : x ∈ rows.flatten :=
  mem_flatten.2 ⟨rows.getD seat [], by grind, h⟩

theorem Table.map_map (t : Table α) (g : β → γ) : (t.map f).map g = t.map fun x => g (f x) := by
  simp [Table.map, Function.comp_def]

theorem Table.all_map (t : Table α) : (t.map f).all = t.all.map f := by
  simp [Table.map, Table.all]

theorem Table.hand_map (t : Table α) (seat) : (t.map f).hand seat = (t.hand seat).map f := getD_map_map ..

@[simp] theorem Table.empty_map (n : Nat) : (Table.empty n).map f = .empty n := by simp [Table.map, Table.empty]

@[simp] theorem Table.empty_all (n : Nat) : (Table.empty n : Table α).all = [] := by simp [Table.all, Table.empty]

theorem Table.map_congr {t : Table α} {g : α → β} (h : ∀ x ∈ t.all, f x = g x) : t.map f = t.map g := by
  simp only [Table.all, mem_append, mem_flatten] at h
  simp only [Table.map, Table.mk.injEq, map_inj_left]
  grind

variable [Inhabited α] [Inhabited β]

theorem put_inSlot (rows : List (List α)) (seat slot) : put rows seat slot (inSlot rows seat slot) = rows := by
  simp only [put, inSlot, set_getD_self]

theorem getD_map (hf : f default = default) (xs : List α) (i : Nat) :
    (xs.map f).getD i default = f (xs.getD i default) := by
  simp only [getD_eq_getElem?_getD, getElem?_map]
  cases xs[i]? <;> simp [hf]

theorem inSlot_map (hf : f default = default) (rows : List (List α)) (seat slot) :
    inSlot (rows.map (·.map f)) seat slot = f (inSlot rows seat slot) := by
  simp only [inSlot, getD_map_map, getD_map hf]

theorem dealtTo_map (hf : f default = default) (n dealer) (deck : List α) (count seat) :
    dealtTo n dealer (deck.map f) count seat = (dealtTo n dealer deck count seat).map f := by
  simp only [dealtTo, getD_map hf, map_map, Function.comp_def]

theorem Table.layAnchor_map (hf : f default = default) (t : Table α) (seat pick) :
    (t.layAnchor seat pick).map f = (t.map f).layAnchor seat pick := by
  simp only [layAnchor, map, hand, getD_map_map, getD_map hf, map_set, map_append, map_eraseIdx, map_cons, map_nil]

theorem Table.dealBlind_map (hf : f default = default) (t : Table α) (n dealer slots) :
    (t.dealBlind n dealer slots).map f = (t.map f).dealBlind n dealer slots := by
  simp only [dealBlind, map, getD_map_map, dealtTo_map hf, List.map_map, Function.comp_def, map_append, map_take,
    map_drop]

theorem Table.move_map (hf : f default = default) (t : Table α) (s pick shuffled a) :
    (t.move s pick shuffled a).map f = (t.map f).move s pick (shuffled.map f) a := by
  cases a <;> simp only [move, apply_ite (Table.map f), dealBlind_map hf, layAnchor_map hf] <;>
    simp only [map, deal, swap, map_put, inSlot_map hf, getD_map hf, map_cons, map_nil, map_take, map_drop,
      List.map_map, Function.comp_def, funext (dealtTo_map hf _ _ _ _)]

/-- A move brings nothing new to the table, but for what was shuffled. -/
theorem Table.move_all {p : α → Prop} {t : Table α} {shuffled : List α} (junk : p default) (old : ∀ x ∈ t.all, p x)
    (new : ∀ x ∈ shuffled, p x) (s pick a) : ∀ x ∈ (t.move s pick shuffled a).all, p x := by
  classical
  have same : (t.move s pick shuffled a).map (fun x => decide ¬p x) =
      (t.move s pick shuffled a).map fun _ => false := by
    rw [move_map (by simpa), move_map (f := fun _ => false) rfl, map_congr (g := fun _ => false) (by simpa),
      map_congr_left (g := fun _ => false) (by simpa)]
  simpa [all_map] using congrArg Table.all same

/-- `f` asks nothing about who has been shown a card. -/
def Blind (f : Token → β) : Prop :=
  ∀ (t : Token) seenBy faceUp, f { t with trace := ⟨t.trace.origin, seenBy, faceUp⟩ } = f t

theorem look_map {f : Token → β} (hf : f default = default) (blind : Blind f) (t mover a over) :
    (look t mover a over).map f = t.map f := by
  have seen seat t : f (.showTo seat t) = f t := blind ..
  have up t : f (.turnUp t) = f t := blind ..
  have rows (rows : List (List Token)) :
      (if over then rows.map (·.map .turnUp) else rows).map (·.map f) = rows.map (·.map f) := by
    split <;> simp [Function.comp_def, up]
  simp only [look, Table.map, rows, map_map, Function.comp_def, seen, up, Table.mk.injEq, true_and, and_true]
  refine ⟨by apply ext_getElem <;> simp [Function.comp_def, seen], ?_⟩
  split
  · rw [map_put, seen, ← inSlot_map hf, put_inSlot]
  · rfl

theorem look_hand (t mover a over seat) : (look t mover a over).hand seat = (t.hand seat).map (.showTo seat) := by
  simp only [look, Table.hand, getD_eq_getElem?_getD, getElem?_mapIdx]
  cases t.hands[seat]? <;> rfl

end Sk8.Seat
