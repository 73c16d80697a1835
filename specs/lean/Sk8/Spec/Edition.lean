/-! # Cards and editions (section 1) -/

namespace Sk8

/-- A card. A trick is known by its `rank`: its place in the edition's list of tricks, counted from 0. Copies are
equal (S1.1). -/
inductive Card where
  | trick (rank : Nat)
  | spyDrone
  | switchUp
  | wipeout
  | goat
  deriving DecidableEq, Repr, Inhabited

/-- One trick of the ladder. -/
structure Trick where
  /-- The trick's notation, such as `smith-grind`. No rule depends on it. -/
  id : String
  copies : Nat
  /-- A rung other than the one above the trick before it (S1.5). -/
  rung : Option Nat := none
  /-- A value other than its rung (S1.3). -/
  value : Option Int := none
  tags : List String := []
  deriving DecidableEq, Repr

/-- S8.7. Letters are numbered. -/
inductive Term where
  /-- A trick's name. -/
  | trick (rank : Nat)
  /-- `*` -/
  | any
  /-- `#flip` -/
  | tagged (tag : String)
  /-- `$a` -/
  | letter (letter : Nat)
  /-- `$a+1` -/
  | above (letter steps : Nat)
  /-- `_` -/
  | gap
  deriving DecidableEq, Repr

abbrev Shape := List Term

/-- S8.7: the terms that are met by a card. -/
def Shape.cards (shape : Shape) : List Term := shape.filter (· ≠ .gap)

/-- S8.1, S8.7. `cards` lists ranks. -/
inductive Pattern where
  | groups (sizes : List Nat)
  | run (length : Nat)
  | cards (ranks : List Nat)
  | sameTag (count : Nat)
  | shape (terms : Shape)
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
  /-- S8.8. With none, the cards need share no tag. -/
  tags : List String := []
  bonus : Nat
  deriving DecidableEq, Repr

/-- S8.3, S8.9. -/
inductive Stacking where
  | best
  | disjoint
  | all
  deriving DecidableEq, Repr

/-- S1.1. -/
structure Edition where
  ladder : List Trick
  spyDrones : Nat
  switchUps : Nat
  wipeouts : Nat
  goats : Nat
  /-- S7.6. -/
  spyDroneValue : Int := 0
  /-- S7.6. -/
  switchUpValue : Int := 0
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

/-- S1.5: unless the edition gives a rung, the first trick is on rung 1, and each other one above the trick before. -/
def Edition.rung (e : Edition) : Nat → Nat
  | 0 => (e.ladder[0]?.bind (·.rung)).getD 1
  | rank + 1 => (e.ladder[rank + 1]?.bind (·.rung)).getD (e.rung rank + 1)

/-- S1.3, S1.5: a trick is worth its rung, unless the edition gives it a value. -/
def Edition.value (e : Edition) (rank : Nat) : Int :=
  (e.ladder[rank]?.bind (·.value)).getD (e.rung rank)

def Edition.tags (e : Edition) (rank : Nat) : List String :=
  (e.ladder[rank]?.map (·.tags)).getD []

/-- S8.7: a name is on the ladder, `$a+1` has its `$a`, and only an ordered shape has `_`. -/
def Term.wellFormed (shape : Shape) (placement : Placement) (ladderLength : Nat) : Term → Bool
  | .trick rank => rank < ladderLength
  | .above base _ => shape.contains (.letter base)
  | .gap => placement == .ordered
  | .any | .tagged _ | .letter _ => true

/-- S8.1, S8.7: one to five cards, all on the ladder. S8.2: groups and `same_tag` cannot be ordered. -/
def Combo.wellFormed (c : Combo) (ladderLength : Nat) : Bool :=
  match c.pattern with
  | .groups sizes => 1 ≤ sizes.sum && sizes.sum ≤ 5 && sizes.all (1 ≤ ·) && c.placement != .ordered
  | .run length => 1 ≤ length && length ≤ 5
  | .cards ranks => 1 ≤ ranks.length && ranks.length ≤ 5 && ranks.all (· < ladderLength)
  | .sameTag count => 1 ≤ count && count ≤ 5 && c.placement != .ordered
  | .shape terms =>
    1 ≤ terms.cards.length && terms.length ≤ 5 && terms.all (Term.wellFormed terms c.placement ladderLength)

/-- An edition that makes sense, whoever plays it (S1.2, S8.1, S8.2, S8.7). Its rungs never fall (S1.5). -/
def Edition.Valid (e : Edition) : Prop :=
  2 ≤ e.minPlayers ∧ e.minPlayers ≤ e.maxPlayers ∧ (∀ c ∈ e.combos, c.wellFormed e.ladder.length) ∧
    ∀ rank ∈ List.range (e.ladder.length - 1), e.rung rank ≤ e.rung (rank + 1)
  deriving Decidable

/-- S1.2: the edition is for this many players, and has five cards for each and two more. -/
def Edition.Seats (e : Edition) (players : Nat) : Prop :=
  e.minPlayers ≤ players ∧ players ≤ e.maxPlayers ∧ 5 * players + 2 ≤ e.cards.length
  deriving Decidable

end Sk8
