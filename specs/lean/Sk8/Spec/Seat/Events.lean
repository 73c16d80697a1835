import Sk8.Spec.Seat.Moment

/-! # What a seat or a spectator is told of each action (S11.1 to S11.4)

Events are read off the state. They do not ask who has been shown a card, so only a theorem says that they keep secrets.
-/

namespace Sk8.Seat

/-- The first `Nat` of a move is the seat that made it. A card that the viewer is not told is `none`. -/
inductive Event where
  | dealt (round dealer : Nat) (hand : List Card)
  | reshuffled (number : Nat) (cards : List Card)
  | anchored (seat slot : Nat) (card : Option Card) (under : List Card)
  | drew (seat : Nat) (card : Option Card)
  | swapped (seat slot : Nat) (discarded : Card)
  | discarded (seat : Nat) (card : Card)
  | took (seat slot : Nat) (card discarded : Card)
  | peeked (seat owner slot : Nat) (card : Option Card)
  | switched (seat : Nat) (first second : Nat × Nat)
  | skipped (seat : Nat) (card : Card)
  | dropped (seat : Nat)
  | blindDealt (deckSize : Nat)
  | fired (seat : Nat) (card : Card)
  | revealed (seat : Nat) (row : Row) (reading : Reading)
  | roundEnded (round : Nat) (result : RoundResult) (scores : List Int)
  | matchEnded (winners : List Nat) (scores : List Int)
  deriving DecidableEq, Repr

/-- These cards in the edition's order, which hides the order that they had. -/
def inOrder (e : Edition) (cards : List Card) : List Card :=
  e.cards.eraseDups.flatMap fun card => List.replicate (cards.count card) card

/-- S11.2: the viewer's own hand. -/
def handOf (v : Viewer) (hands : List (List Card)) : List Card := (v.map (hands.getD · [])).getD []

/-- The action itself, as the viewer sees it. -/
def actionEvent (v : Viewer) (m : Moment) (a : Action) : Event :=
  let s := m.state
  let own (card : Card) := if v = some s.mover then some card else none
  match a with
  | .shuffle cards => -- S11.1: nobody sees the order
    if s.phase = .deal then .dealt s.round s.dealer (handOf v (s.deal cards).hands)
    else .reshuffled (m.reshuffles + 1) (inOrder s.options.edition s.toShuffle) -- S11.6
  | .anchor card slot => -- S11.2
    .anchored s.mover slot (own card) (if v = some s.mover then (s.hand s.mover).erase card else [])
  | .draw => .drew s.mover (own (s.deck.getD 0 default)) -- S11.3
  | .swap slot => .swapped s.mover slot (cardAt s.rows s.mover slot) -- S4.6, S11.1
  | .discard => .discarded s.mover (s.phase.held.getD 0 default)
  | .take slot => .took s.mover slot (s.pile.getD 0 default) (cardAt s.rows s.mover slot)
  | .peek seat slot => .peeked s.mover seat slot (own (cardAt s.rows seat slot)) -- S11.4
  | .switch seat slot otherSeat otherSlot => .switched s.mover (seat, slot) (otherSeat, otherSlot) -- S11.4
  | .skip => .skipped s.mover (s.pile.getD 0 default)
  | .drop => .dropped s.mover

/-- S9.1, S11.1: the rows are turned up and scored. -/
def scoring (round : Nat) (after : State) : List Event :=
  match after.lastRound with
  | none => []
  | some result =>
    (result.rows.zip result.readings).mapIdx (fun seat shown => .revealed seat shown.1 shown.2)
      ++ [.roundEnded round result after.scores]

/-- What follows from an action by itself. All of it is public. -/
def outcome (before after : State) : List Event :=
  match after.phase with
  | .turn => if before.phase = .anchor then [.blindDealt after.deck.length] else [] -- S3.6
  | .effect _ => [.fired after.mover (after.pile.getD 0 default)] -- S5.1
  | .deal => scoring before.round after
  | .over => scoring before.round after ++ [.matchEnded after.winners after.scores]
  | _ => []

/-- What the viewer is told of an accepted action. -/
def events (v : Viewer) (m : Moment) (a : Action) : List Event :=
  actionEvent v m a :: outcome m.state (perform m.state a)

end Sk8.Seat
