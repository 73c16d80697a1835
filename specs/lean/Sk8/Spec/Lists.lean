/-! # Enumerating and choosing from lists -/

namespace Sk8

variable {α κ : Type}

/-- Every way to pick `k` of the items, keeping their order. The leftmost picks come first. -/
def picks : Nat → List α → List (List α)
  | 0, _ => [[]]
  | _ + 1, [] => []
  | k + 1, x :: xs => (picks k xs).map (x :: ·) ++ picks (k + 1) xs

/-- Every way to take one item from each list. -/
def oneOfEach : List (List α) → List (List α)
  | [] => [[]]
  | xs :: rest => (oneOfEach rest).flatMap fun ys => xs.map (· :: ys)

/-- The items with the highest `key`. -/
def keepHighest (key : α → Int) (xs : List α) : List α :=
  let highest := (xs.map key).max?
  xs.filter fun x => highest == some (key x)

/-- The items with the lowest `key`. Keys that are lists compare as words do in a dictionary. -/
def keepLowest [LE κ] [DecidableLE κ] [BEq κ] (key : α → κ) (xs : List α) : List α :=
  letI : Min κ := minOfLe
  let lowest := (xs.map key).min?
  xs.filter fun x => lowest == some (key x)

end Sk8
