import Combo.Spec.Chain

/-! Options, actions and positions. Seats and positions count from 0. -/

namespace Combo

/-- Who starts the next round: C8.4, C8.5 or C8.8. -/
inductive NextStarter | clockwise | winner | same
  deriving DecidableEq, Repr

structure Options where
  /-- C7.4, C7.5 -/
  chainsCrossLanes : Bool := true
  /-- C9.1, C9.3 -/
  roundsToWin : Nat := 3
  nextStarter : NextStarter := .clockwise
  /-- C8.6, C8.7 -/
  stallLimit : Option Nat := none
  deriving DecidableEq, Repr

/-- C4.2 -/
inductive End | left | right
  deriving DecidableEq, Repr

/-- C3.4: the three kinds of turn. -/
inductive Move
  | play (card : Card) (side : End)
  | rotate (position : Nat)
  | switch (first second : Nat)
  deriving DecidableEq, Repr

/-- Chance is an input: a shuffle says what order it gave, top first. -/
inductive Action
  | shuffle (order : List Card)
  | move (move : Move)
  deriving DecidableEq, Repr

inductive Phase
  | shuffle
  | turn (seat : Nat)
  | over (winner : Nat)
  deriving DecidableEq, Repr

/-- How a round ended: its last line, and who won with which chain. A void round has no `win`. -/
structure RoundEnd where
  line : List Card
  win : Option (Nat × Chain)
  deriving DecidableEq, Repr

structure State where
  players : Nat
  options : Options
  phase : Phase
  round : Nat
  starter : Nat
  /-- Rounds won, by seat. -/
  scores : List Nat
  line : List Card
  /-- By seat. Cards outside the line are kept upright (C1.2). -/
  hands : List (List Card)
  aside : List Card
  /-- C8.7: the turns in a row that have played no card. -/
  idle : Nat
  lastRound : Option RoundEnd
  deriving DecidableEq, Repr

def State.hand (s : State) (seat : Nat) : List Card := s.hands.getD seat []

def State.score (s : State) (seat : Nat) : Nat := s.scores.getD seat 0

/-- C3.3: the cards that await a shuffle. -/
def State.toShuffle (s : State) : List Card := if s.phase = .shuffle then deck else []

/-- C3.6 -/
def State.isFirstTurn (s : State) : Bool := s.line.length < s.players

/-- What a match may start with (C2.1, C2.2). A limit is a whole number from 1. -/
def ValidSetup (players first : Nat) (options : Options) : Prop :=
  2 ≤ players ∧ players ≤ 5 ∧ first < players ∧ 1 ≤ options.roundsToWin ∧ options.stallLimit ≠ some 0

instance (players first : Nat) (options : Options) : Decidable (ValidSetup players first options) := by
  unfold ValidSetup; infer_instance

/-- A match before its first shuffle (C3.2). -/
def newGame (players first : Nat) (options : Options) : State :=
  { players, options, phase := .shuffle, round := 1, starter := first, scores := .replicate players 0,
    line := [], hands := .replicate players [], aside := [], idle := 0, lastRound := none }

end Combo
