import Combo.Spec.Rules

/-! Who sees what (section 10): the events and the view of a seat or a spectator. -/

namespace Combo

/-- A seat, or `none` for a spectator. -/
abbrev Viewer := Option Nat

/-- Every card, each way up. -/
def everyCard : List Card :=
  symbols.flatMap (fun top => symbols.map (.double top)) ++ symbols.map .single ++ [.wild]

/-- The same cards in a fixed order, which says nothing of the order that they came in. -/
def inOrder (cards : List Card) : List Card := everyCard.flatMap fun card => .replicate (cards.count card) card

/-- C10.2: a hand is seen by its owner alone. -/
def State.handOf (s : State) (viewer : Viewer) : List Card := inOrder (viewer.elim [] s.hand)

inductive Event
  | dealt (round starter handSize : Nat) (hand : List Card)
  | played (seat : Nat) (card : Card) (side : End)
  /-- `card` is the way up that it now lies. -/
  | rotated (seat position : Nat) (card : Card)
  | switched (seat first second : Nat)
  | roundEnded (round : Nat) (result : RoundEnd) (scores : List Nat)
  | matchEnded (winner : Nat) (scores : List Nat)
  deriving DecidableEq, Repr

/-- C10.1: everyone sees every move. -/
def moveEvent (line : List Card) (seat : Nat) : Move → Event
  | .play card side => .played seat card side
  | .rotate position => .rotated seat position (line.getD position .wild).rotated
  | .switch first second => .switched seat first second

/-- C10.1: everyone sees how a round ended, and the match. -/
def endEvents (round : Nat) (after : State) : List Event :=
  match after.phase, after.lastRound with
  | .shuffle, some result => [.roundEnded round result after.scores]
  | .over winner, some result => [.roundEnded round result after.scores, .matchEnded winner after.scores]
  | _, _ => []

/-- What the viewer sees happen when the action leads from `s` to `after`. -/
def events (viewer : Viewer) (s : State) (action : Action) (after : State) : List Event :=
  match s.phase, action with
  | .turn seat, .move move => moveEvent s.line seat move :: endEvents s.round after
  | _, _ => [.dealt after.round after.starter (handSize after.players) (after.handOf viewer)]

/-- All is public (C10.1) but `hand`. Combo has nothing to remember, so there is one kind of view. -/
structure View where
  seat : Viewer
  players : Nat
  options : Options
  phase : Phase
  round : Nat
  starter : Nat
  scores : List Nat
  line : List Card
  idle : Nat
  lastRound : Option RoundEnd
  handSizes : List Nat
  hand : List Card
  deriving DecidableEq, Repr

def view (viewer : Viewer) (s : State) : View :=
  { s with seat := viewer, handSizes := s.hands.map List.length, hand := s.handOf viewer }

/-- The moves that a view offers. Only the mover's offers any. -/
def View.legal (v : View) : List Move :=
  if v.seat.map Phase.turn = some v.phase then offered v.hand v.line (v.line.length < v.players) else []

/-- The deck, less the cards that the view shows. -/
def View.unseen (v : View) : List Card := (v.line.map Card.upright ++ v.hand).foldl List.erase deck

end Combo
