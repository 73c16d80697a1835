import Sk8.Spec.Combos
import Sk8.Spec.House

/-! # Options, states and actions

Seats and slots count from 0. The deck and the pile are listed top first.
-/

namespace Sk8

/-- S9.6. -/
inductive DropCompares where
  | total
  | cards
  deriving DecidableEq, Repr

/-- S10.6. -/
inductive TieBreak where
  | bonus
  | bonusAndCards
  deriving DecidableEq, Repr

structure Options where
  edition : Edition := house
  /-- S10.1. -/
  target : Option Int := none
  /-- S3.8. -/
  dealerRotates : Bool := true
  /-- S9.5. -/
  failedDropKeepsBonus : Bool := false
  /-- S6.6. -/
  turnLimit : Option Nat := none
  /-- S10.4. -/
  roundLimit : Option Nat := none
  /-- S9.6. -/
  dropCompares : DropCompares := .total
  /-- S9.7. -/
  dropNeedsCombo : Bool := false
  /-- S10.5. -/
  allPastTargetTie : Bool := false
  /-- S10.6. -/
  tieBreak : TieBreak := .bonus
  deriving DecidableEq, Repr

/-- What a fired card offers (S5.2, S5.4). -/
inductive Effect where
  | peek
  | switch
  deriving DecidableEq, Repr

inductive Phase where
  /-- The shuffle before a round is due (S2.2). -/
  | deal
  /-- The mover chooses an anchor (S3.3). -/
  | anchor
  /-- The mover opens a turn (S4.1). -/
  | turn
  /-- The mover holds a drawn card (S4.3). -/
  | drawn (card : Card)
  /-- A card has fired (S5.1). -/
  | effect (effect : Effect)
  /-- A reshuffle is due before the mover's turn (S4.8). -/
  | reshuffle
  /-- S2.1. -/
  | over
  deriving DecidableEq, Repr

/-- How a round ended. The lists are by seat. -/
structure RoundResult where
  rows : List Row
  readings : List Reading
  caller : Option Nat
  /-- There was a caller, who landed the drop (S9.2). -/
  landed : Bool
  points : List Int
  deriving DecidableEq, Repr

structure State where
  players : Nat
  options : Options
  /-- By seat. -/
  scores : List Int
  lastRound : Option RoundResult
  round : Nat
  dealer : Nat
  phase : Phase
  /-- The seat that moves now, or after a due shuffle. -/
  mover : Nat
  /-- The round's completed turns, the call included. -/
  turns : Nat
  caller : Option Nat
  deck : List Card
  pile : List Card
  /-- By seat, each in the order dealt. -/
  hands : List (List Card)
  /-- By seat. Until the blind deal a row holds at most its anchor. -/
  rows : List Row
  /-- By seat, the slot that was chosen for the anchor. -/
  anchorSlots : List Nat
  deriving DecidableEq, Repr

/-- S2.4: the only moves, and the outcome of a shuffle, top card first. -/
inductive Action where
  | shuffle (cards : List Card)
  | anchor (card : Card) (slot : Nat)
  | draw
  | swap (slot : Nat)
  | discard
  | take (slot : Nat)
  | peek (seat slot : Nat)
  | switch (seat slot otherSeat otherSlot : Nat)
  | skip
  | drop
  deriving DecidableEq, Repr

/-- A match can be played with these players and options (S1.2). A limit is a whole number from 1. -/
def Options.Valid (o : Options) (players : Nat) : Prop :=
  o.edition.Valid ∧ o.edition.Seats players ∧ o.turnLimit ≠ some 0 ∧ o.roundLimit ≠ some 0
  deriving Decidable

/-- A match before its first shuffle. The first dealer is an input (S3.1). -/
def newGame (players first : Nat) (options : Options) : State where
  players
  options
  scores := List.replicate players 0
  lastRound := none
  round := 1
  dealer := first
  phase := .deal
  mover := first
  turns := 0
  caller := none
  deck := []
  pile := []
  hands := List.replicate players []
  rows := List.replicate players []
  anchorSlots := List.replicate players 0

/-- The next seat clockwise. -/
def nextSeat (players seat : Nat) : Nat := (seat + 1) % players

/-- How many seats clockwise `seat` is from `start`. -/
def distance (players start seat : Nat) : Nat := (seat + players - start) % players

/-- The card in a slot. S2.5 keeps every move to slots that exist. -/
def cardAt (rows : List Row) (seat slot : Nat) : Card :=
  (rows.getD seat []).getD slot default

/-- The rows with this card in that slot. -/
def setCard (rows : List Row) (seat slot : Nat) (card : Card) : List Row :=
  rows.set seat ((rows.getD seat []).set slot card)

namespace State

def seats (s : State) : List Nat := List.range s.players

def hand (s : State) (seat : Nat) : List Card := s.hands.getD seat []

def row (s : State) (seat : Nat) : Row := s.rows.getD seat []

def score (s : State) (seat : Nat) : Int := s.scores.getD seat 0

/-- S2.2. -/
def ShuffleDue (s : State) : Prop := s.phase = .deal ∨ s.phase = .reshuffle
  deriving Decidable

/-- S2.3, S4.8: the cards that await a shuffle. -/
def toShuffle (s : State) : List Card :=
  match s.phase with
  | .deal => s.options.edition.cards
  | .reshuffle => s.pile.drop 1
  | _ => []

/-- The seat to move: nobody when a shuffle is due or the match is over. -/
def toAct (s : State) : Option Nat :=
  if s.ShuffleDue ∨ s.phase = .over then none else some s.mover

end State

end Sk8
