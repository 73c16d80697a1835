import Sk8.Spec.Turn

/-! # Setting up a round (section 3) -/

namespace Sk8.State

/-- What a seat gets when `count` cards each are dealt one at a time, clockwise from the dealer (S3.2, S3.7). -/
def share (s : State) (deck : List Card) (count seat : Nat) : List Card :=
  (List.range count).map fun lap => deck.getD (lap * s.players + distance s.players s.dealer seat) default

/-- S3.2: three cards each from the shuffled deck. -/
def deal (s : State) (cards : List Card) : State :=
  { s with hands := s.seats.map (s.share cards 3), deck := cards.drop (3 * s.players), phase := .anchor }

/-- S3.6, S3.7: four blind cards each fill the slots around the anchor, from the left. The dealer then moves (S4.1). -/
def dealBlind (s : State) : State :=
  let fill seat :=
    let blind := s.share s.deck 4 seat
    let slot := s.anchorSlots.getD seat 0
    blind.take slot ++ s.row seat ++ blind.drop slot
  { s with rows := s.seats.map fill, deck := s.deck.drop (4 * s.players) }.startTurn s.dealer

/-- S3.4, S3.5: the anchor goes into its slot and the other two under the deck. `erase` takes the first of equals. -/
def layAnchor (s : State) (card : Card) (slot : Nat) : State :=
  { s with
    rows := s.rows.set s.mover [card]
    anchorSlots := s.anchorSlots.set s.mover slot
    hands := s.hands.set s.mover []
    deck := s.deck ++ (s.hand s.mover).erase card }

/-- S3.3: anchors are chosen clockwise, and the blind deal follows the last. -/
def anchor (s : State) (card : Card) (slot : Nat) : State :=
  if nextSeat s.players s.mover = s.dealer then (s.layAnchor card slot).dealBlind
  else { s.layAnchor card slot with mover := nextSeat s.players s.mover }

end Sk8.State
