import Sk8.Spec.Lists

/-! # The enumerations and choices do what they say -/

namespace Sk8

open List

variable {α β κ : Type}

theorem mem_picks {k : Nat} {xs ys : List α} : ys ∈ picks k xs ↔ ys.Sublist xs ∧ ys.length = k := by
  fun_induction picks k xs generalizing ys with
  | case1 => grind [length_eq_zero_iff]
  | case2 => grind
  | case3 k x xs withIt without =>
    simp only [mem_append, mem_map, withIt, without, sublist_cons_iff]
    grind

theorem mem_oneOfEach {f : α → List β} {xs : List α} {ys : List β} :
    ys ∈ oneOfEach (xs.map f) ↔ ys.length = xs.length ∧ ∀ pair ∈ xs.zip ys, pair.2 ∈ f pair.1 := by
  induction xs generalizing ys with
  | nil => simp [oneOfEach]
  | cons x xs ih => cases ys <;> simp [oneOfEach, ih] <;> grind

theorem mem_keepHighest {key : α → Int} {xs : List α} {x : α} :
    x ∈ keepHighest key xs ↔ x ∈ xs ∧ ∀ y ∈ xs, key y ≤ key x := by
  simp only [keepHighest, mem_filter, beq_iff_eq, max?_eq_some_iff, forall_mem_map]
  exact and_congr_right fun mem => and_iff_right (mem_map_of_mem mem)

theorem keepHighest_tie {key : α → Int} {xs : List α} {x y : α} (kept : x ∈ keepHighest key xs) (mem : y ∈ xs)
    (le : key x ≤ key y) : y ∈ keepHighest key xs ∧ key x = key y :=
  have highest := (mem_keepHighest.1 kept).2
  ⟨mem_keepHighest.2 ⟨mem, fun z h => Int.le_trans (highest z h) le⟩, Int.le_antisymm le (highest y mem)⟩

theorem keepHighest_ne_nil (key : α → Int) {xs : List α} (h : xs ≠ []) : keepHighest key xs ≠ [] := by
  cases highest : (xs.map key).max? with
  | none => simp_all
  | some top =>
    obtain ⟨x, mem, eq⟩ := mem_map.1 (max?_mem highest)
    exact ne_nil_of_mem (a := x) (by simp [keepHighest, highest, mem, eq])

theorem eq_of_pairwise_ne {key : α → κ} {xs : List α} {x y : α} (h : xs.Pairwise (key · ≠ key ·)) (hx : x ∈ xs)
    (hy : y ∈ xs) (same : key x = key y) : x = y := by
  induction h <;> grind

variable [LE κ] [DecidableLE κ] [BEq κ]

theorem mem_of_mem_keepLowest {key : α → κ} {xs : List α} {x : α} (h : x ∈ keepLowest key xs) : x ∈ xs :=
  (mem_filter.1 h).1

theorem keepLowest_ne_nil [LawfulBEq κ] (key : α → κ) {xs : List α} (h : xs ≠ []) : keepLowest key xs ≠ [] := by
  letI : Min κ := minOfLe
  have : Std.MinEqOr κ := ⟨fun a b => by show ite .. = a ∨ ite .. = b; split <;> simp⟩
  cases lowest : (xs.map key).min? with
  | none => simp_all
  | some bottom =>
    obtain ⟨x, mem, eq⟩ := mem_map.1 (min?_mem lowest)
    exact ne_nil_of_mem (mem_filter.2 ⟨mem, beq_iff_eq.2 (eq ▸ lowest)⟩)

theorem mem_keepLowest [LawfulBEq κ] [Std.IsLinearOrder κ] {key : α → κ} {xs : List α} {x : α} :
    x ∈ keepLowest key xs ↔ x ∈ xs ∧ ∀ y ∈ xs, key x ≤ key y := by
  letI : Min κ := minOfLe
  have : Std.LawfulOrderMin κ := .of_min_le
    (fun a b => by show ite .. ≤ a; grind) (fun a b => by show ite .. ≤ b; grind)
    (fun a b => by show ite .. = a ∨ ite .. = b; split <;> simp)
  simp only [keepLowest, mem_filter, beq_iff_eq, min?_eq_some_iff, forall_mem_map]
  exact and_congr_right fun mem => and_iff_right (mem_map_of_mem mem)

theorem nodup_eraseDups [BEq α] [LawfulBEq α] : (xs : List α) → xs.eraseDups.Nodup
  | [] => .nil
  | x :: xs => by
    rw [eraseDups_cons]
    exact nodup_cons.2 ⟨by simp, nodup_eraseDups _⟩
termination_by xs => xs.length
decreasing_by exact Nat.lt_succ_of_le (length_filter_le ..)

theorem perm_eraseDups [BEq α] [LawfulBEq α] {xs ys : List α} (h : xs.Perm ys) : xs.eraseDups.Perm ys.eraseDups :=
  (perm_ext_iff_of_nodup (nodup_eraseDups _) (nodup_eraseDups _)).2 fun _ => by simp [h.mem_iff]

theorem perm_sum {xs ys : List Int} (h : xs.Perm ys) : xs.sum = ys.sum :=
  h.foldr_eq' (by intros; omega) 0

end Sk8
