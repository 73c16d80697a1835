/-! # Cards and editions (section 1) -/

namespace Sk8

/-- A card. A trick is known by its `rank`: its place on the ladder, counted from 0. Copies are equal (S1.1). -/
inductive Card where
  | trick (rank : Nat)
  | spyDrone
  | switchUp
  | wipeout
  | goat
  deriving DecidableEq, Repr, Inhabited

/-- One step of the ladder. -/
structure Trick where
  /-- The trick's notation, such as `smith-grind`. No rule depends on it. -/
  id : String
  copies : Nat
  /-- A value other than its place on the ladder (S1.3). -/
  value : Option Int := none
  tags : List String := []
  deriving DecidableEq, Repr

/-- S8.1. `cards` lists ranks. -/
inductive Pattern where
  | groups (sizes : List Nat)
  | run (length : Nat)
  | cards (ranks : List Nat)
  | sameTag (count : Nat)
  deriving DecidableEq, Repr

/-- S8.2. -/
inductive Placement where
  | anywhere
  | adjacent
  | ordered
  deriving DecidableEq, Repr

/-- One line of the combo table (S8.1, S8.2). -/
structure Combo where
  pattern : Pattern
  placement : Placement := .anywhere
  bonus : Nat
  deriving DecidableEq, Repr

/-- S8.3. -/
inductive Stacking where
  | best
  | disjoint
  deriving DecidableEq, Repr

/-- S1.1. -/
structure Edition where
  ladder : List Trick
  spyDrones : Nat
  switchUps : Nat
  wipeouts : Nat
  goats : Nat
  combos : List Combo
  stacking : Stacking
  minPlayers : Nat
  maxPlayers : Nat
  target : Int
  deriving DecidableEq, Repr

/-- S1.1: the whole deck. -/
def Edition.cards (e : Edition) : List Card :=
  e.ladder.zipIdx.flatMap (fun (trick, rank) => List.replicate trick.copies (.trick rank))
    ++ List.replicate e.spyDrones .spyDrone ++ List.replicate e.switchUps .switchUp
    ++ List.replicate e.wipeouts .wipeout ++ List.replicate e.goats .goat

/-- S1.3: a trick is worth its place, counted from 1, unless the edition gives it a value. -/
def Edition.value (e : Edition) (rank : Nat) : Int :=
  (e.ladder[rank]?.bind (·.value)).getD (rank + 1)

def Edition.tags (e : Edition) (rank : Nat) : List String :=
  (e.ladder[rank]?.map (·.tags)).getD []

/-- How many cards make the pattern. -/
def Pattern.size : Pattern → Nat
  | .groups sizes => sizes.sum
  | .run length => length
  | .cards ranks => ranks.length
  | .sameTag count => count

/-- S8.1: one to five cards, all on the ladder. S8.2: only a run or listed cards can be ordered. -/
def Combo.wellFormed (c : Combo) (ladderLength : Nat) : Bool :=
  1 ≤ c.pattern.size && c.pattern.size ≤ 5 &&
    match c.pattern with
    | .groups sizes => sizes.all (1 ≤ ·) && c.placement != .ordered
    | .run _ => true
    | .cards ranks => ranks.all (· < ladderLength)
    | .sameTag _ => c.placement != .ordered

/-- An edition that makes sense, whoever plays it (S1.2, S8.1, S8.2). -/
def Edition.Valid (e : Edition) : Prop :=
  2 ≤ e.minPlayers ∧ e.minPlayers ≤ e.maxPlayers ∧ ∀ c ∈ e.combos, c.wellFormed e.ladder.length
  deriving Decidable

/-- S1.2: the edition is for this many players, and has five cards for each and two more. -/
def Edition.Seats (e : Edition) (players : Nat) : Prop :=
  e.minPlayers ≤ players ∧ players ≤ e.maxPlayers ∧ 5 * players + 2 ≤ e.cards.length
  deriving Decidable

end Sk8
