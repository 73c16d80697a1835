import Sk8.Spec.Combos

/-! # What a row is worth (S7.3 to S7.6, S8.5, S8.6) -/

namespace Sk8

/-- What a slot is worth outside any combo (S1.3, S7.1, S7.3, S7.5, S7.6). -/
def faceValue (e : Edition) (row : Row) (slot : Nat) : Int :=
  match live row slot with
  | some (.trick rank) => e.value rank
  | some .goat => 15
  | some .spyDrone => e.spyDroneValue
  | some .switchUp => e.switchUpValue
  | some .wipeout | none => 0

namespace Reading

/-- S8.3. -/
def bonus (r : Reading) : Int :=
  (r.map fun made => (made.combo.bonus : Int)).sum

/-- The highest bonus of a single combo, or 0 with none (S8.5, S10.3). -/
def topBonus (r : Reading) : Int :=
  r.foldr (fun made top => max (made.combo.bonus : Int) top) 0

/-- S10.6: the most that a single combo is worth with its cards, or 0 with none. -/
def topWithCards (r : Reading) (e : Edition) : Int :=
  (r.map fun made => (made.combo.bonus : Int) + (made.ranks.map e.value).sum).max?.getD 0

/-- Each slot that is in a combo, with the trick that it counts as. A slot that combos share (S8.9) is listed once. -/
def used (r : Reading) : List (Nat × Nat) :=
  (r.flatMap fun made => made.slots.zip made.ranks).eraseDups

/-- How many G.O.A.T.s stand in. -/
def goatsUsed (r : Reading) (row : Row) : Int :=
  r.used.countP fun (slot, _) => row[slot]? == some .goat

/-- For each slot, the trick that a G.O.A.T. there stands in for. -/
def standIns (r : Reading) (row : Row) : List (Option Nat) :=
  row.mapIdx fun slot card => if card = .goat then r.used.lookup slot else none

/-- S7.4, S7.5: the cards in combos at their tricks' values, the others at face value, and the bonus. -/
def total (r : Reading) (e : Edition) (row : Row) : Int :=
  let others := (List.range row.length).filter fun slot => r.used.all (·.1 != slot)
  (r.used.map (e.value ·.2)).sum + (others.map (faceValue e row)).sum + r.bonus

end Reading

/-- S8.5: the readings that count. They all score the same. -/
def bestReadings (e : Edition) (row : Row) : List Reading :=
  readings e row
    |> keepHighest (·.bonus)
    |> keepHighest (- ·.goatsUsed row)
    |> keepHighest (·.total e row)
    |> keepHighest (·.topBonus)

/-- S8.6: the one that is shown. -/
def shownReading (e : Edition) (row : Row) : Reading :=
  bestReadings e row
    |> keepLowest (fun r : Reading => r.map fun made : Made => made.index)
    |> keepLowest (fun r : Reading => r.map fun made : Made => made.slots)
    |> keepLowest (fun r : Reading => (r.standIns row).filterMap id)
    |>.headD []

/-- S7.4: a row's total. -/
def rowTotal (e : Edition) (row : Row) : Int :=
  (shownReading e row).total e row

/-- S8.3: a row's bonus. -/
def rowBonus (e : Edition) (row : Row) : Int :=
  (shownReading e row).bonus

end Sk8
