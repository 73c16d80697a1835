import Sk8.Spec.Edition
import Sk8.Spec.Lists

/-! # The ways to read a row (S7.1, S7.2, S8.1 to S8.4) -/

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
nothing else takes part (S7.1, S7.3). -/
def canBe (e : Edition) (row : Row) (slot : Nat) : List Nat :=
  match live row slot with
  | some (.trick rank) => [rank]
  | some .goat => List.range e.ladder.length
  | _ => []

/-- S8.1: these tricks, in any order, are exactly the pattern. -/
def Pattern.fits (e : Edition) (ranks : List Nat) : Pattern → Bool
  | .groups sizes => (ranks.eraseDups.map (ranks.count ·)).isPerm sizes
  | .run length => ranks.any fun low => ranks.isPerm (List.range' low length)
  | .cards listed => ranks.isPerm listed
  | .sameTag count =>
    ranks.length == count && (ranks.flatMap e.tags).any fun tag => ranks.all fun rank => (e.tags rank).contains tag

/-- S8.2: from the left, a run goes up or down, and listed cards are as listed. -/
def Pattern.inOrder (ranks : List Nat) : Pattern → Bool
  | .run length => ranks.any fun low => ranks == List.range' low length || ranks.reverse == List.range' low length
  | .cards listed => ranks == listed
  | _ => false

def neighbouring (slots : List Nat) : Bool :=
  slots == List.range' (slots.headD 0) slots.length

/-- S8.1, S8.2: these tricks, lying in these slots, make the combo. -/
def Combo.madeBy (c : Combo) (e : Edition) (slots ranks : List Nat) : Bool :=
  match c.placement with
  | .anywhere => c.pattern.fits e ranks
  | .adjacent => neighbouring slots && c.pattern.fits e ranks
  | .ordered => neighbouring slots && c.pattern.inOrder ranks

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
    (picks combo.pattern.size (List.range row.length)).map fun slots => { combo, index, slots }

/-- Every choice of stand-ins that makes the combo at this site (S8.4). -/
def ways (e : Edition) (row : Row) (site : Site) : List Made :=
  if hasRealTrick row site.slots then
    ((oneOfEach (site.slots.map (canBe e row))).filter (site.combo.madeBy e site.slots)).map (Made.mk site)
  else []

/-- S8.3: may two combos in these slots both count? -/
def Stacking.allows : Stacking → List Nat → List Nat → Bool
  | .best, _, _ => false
  | .disjoint, slots, others => slots.all (!others.contains ·)

/-- The given readings, and each of them with a combo at this site added, where S8.3 allows it. -/
def addSite (e : Edition) (row : Row) (site : Site) (readings : List Reading) : List Reading :=
  let withRoom := readings.filter (·.all fun other => e.stacking.allows site.slots other.slots)
  readings ++ (ways e row site).flatMap fun made => withRoom.map (made :: ·)

/-- Every reading of the row, the one with no combo included. Each lists its combos as S8.6 asks. -/
def readings (e : Edition) (row : Row) : List Reading :=
  (sites e row).foldr (addSite e row) [[]]

end Sk8
