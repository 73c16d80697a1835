import Sk8.Spec.Lists
import Sk8.Spec.Shapes

/-! # The ways to read a row (S7.1, S7.2, S8.3, S8.4, S8.9) -/

namespace Sk8

/-- A player's cards, from the left. Slots count from 0. -/
abbrev Row := List Card

/-- S7.1, S7.2: a Wipeout and its neighbours are dead, whatever they are. The row does not wrap round. -/
def dead (row : Row) (slot : Nat) : Bool :=
  row[slot]? == some .wipeout || row[slot + 1]? == some .wipeout || (0 < slot && row[slot - 1]? == some .wipeout)

/-- The card in a slot, if it is live. -/
def live (row : Row) (slot : Nat) : Option Card :=
  if dead row slot then none else row[slot]?

/-- The tricks that a slot can be in a combo: a live trick is itself, a live G.O.A.T. is any (S8.4), and
nothing else takes part (S7.1, S7.3, S7.6). -/
def canBe (e : Edition) (row : Row) (slot : Nat) : List Nat :=
  match live row slot with
  | some (.trick rank) => [rank]
  | some .goat => List.range e.ladder.length
  | _ => []

/-- S8.4: one of the slots holds a real trick. -/
def hasRealTrick (row : Row) (slots : List Nat) : Bool :=
  slots.any fun slot => row[slot]? matches some (.trick _)

/-- A combo of the edition, and the slots in which to look for it. -/
structure Site where
  combo : Combo
  /-- The combo's place in the edition's table, from 0. -/
  index : Nat
  /-- From the left. -/
  slots : List Nat
  deriving DecidableEq, Repr

/-- A combo that is made. -/
structure Made extends Site where
  /-- The trick that each of its slots is, or stands in for. -/
  ranks : List Nat
  deriving DecidableEq, Repr

/-- S8.5: a choice of combos and stand-ins. -/
abbrev Reading := List Made

/-- Every combo with every set of slots of its size: in the edition's order, then from the left (S8.6). -/
def sites (e : Edition) (row : Row) : List Site :=
  e.combos.zipIdx.flatMap fun (combo, index) =>
    (picks combo.size (List.range row.length)).map fun slots => { combo, index, slots }

/-- Every choice of stand-ins that makes the combo at this site (S8.4). -/
def ways (e : Edition) (row : Row) (site : Site) : List Made :=
  if hasRealTrick row site.slots then
    ((oneOfEach (site.slots.map (canBe e row))).filter (site.combo.madeBy e row.length site.slots)).map (Made.mk site)
  else []

/-- S8.3: may two combos in these slots both count? Only `best` and `disjoint` are searched this way. -/
def Stacking.allows (stacking : Stacking) (slots others : List Nat) : Bool :=
  stacking == .disjoint && slots.all (!others.contains ·)

/-- The given readings, and each of them with a combo at this site added, where S8.3 allows it. -/
def addSite (e : Edition) (row : Row) (site : Site) (readings : List Reading) : List Reading :=
  let withRoom := readings.filter (·.all fun other => e.stacking.allows site.slots other.slots)
  readings ++ (ways e row site).flatMap fun made => withRoom.map (made :: ·)

/-- S8.9: every way to give each live G.O.A.T. one trick or none, by slot. -/
def standInChoices (e : Edition) (row : Row) : List (List (Option Nat)) :=
  oneOfEach <| (List.range row.length).map fun slot =>
    none :: if live row slot = some .goat then (List.range e.ladder.length).map some else []

/-- S8.9: each G.O.A.T. of this combo stands in for the trick that its slot was given. -/
def Made.follows (made : Made) (row : Row) (given : Nat → Option Nat) : Bool :=
  (made.slots.zip made.ranks).all fun (slot, rank) => row[slot]? != some .goat || given slot == some rank

/-- S8.9: of these combos, each entry of the table once, in its leftmost slots. -/
def eachOnce (e : Edition) (found : List Made) : Reading :=
  (List.range e.combos.length).filterMap fun index =>
    (keepLowest (fun made : Made => made.slots) (found.filter (·.index == index))).head?

/-- Every reading of the row. Each lists its combos as S8.6 asks.

Under S8.9, a G.O.A.T. that was given a trick but is in none of the combos shown is read as standing in for nothing.
Giving it none makes the same combos (`idle_goat_changes_nothing`), and S8.5 prefers that. -/
def readings (e : Edition) (row : Row) : List Reading :=
  if e.stacking = .all then
    let found := (sites e row).flatMap (ways e row)
    (standInChoices e row).map fun given => eachOnce e (found.filter (·.follows row (given.getD · none)))
  else (sites e row).foldr (addSite e row) [[]]

end Sk8
