import Sk8.Spec.Round

/-! # What the moves of a turn do (sections 4 to 6) -/

namespace Sk8

/-- S5.1, S5.7: only a Spy Drone and a Switch Up fire. -/
def Card.fires : Card → Option Effect
  | .spyDrone => some .peek
  | .switchUp => some .switch
  | _ => none

namespace State

/-- S4.8: a turn that would start on an empty deck waits for a reshuffle. -/
def startTurn (s : State) (seat : Nat) : State :=
  { s with mover := seat, phase := if s.deck = [] then .reshuffle else .turn }

/-- S4.8: the shuffled cards are the new deck, and the top of the pile stays. -/
def reshuffle (s : State) (cards : List Card) : State :=
  { s with deck := cards, pile := s.pile.take 1, phase := .turn }

/-- The turn that was just counted is the round's last. -/
def roundEnds (s : State) : Bool :=
  match s.caller with
  | some caller => nextSeat s.players s.mover == caller -- S6.3
  | none => s.options.turnLimit.any (· ≤ s.turns) -- S6.5, S6.6

/-- S4.1: count the turn, and pass clockwise unless the round ends. -/
def endTurn (s : State) : State :=
  let s := { s with turns := s.turns + 1 }
  if s.roundEnds then s.endRound else s.startTurn (nextSeat s.players s.mover)

/-- Put a card face up on the pile. It fires (S5.1) and stays there (S5.7), or the turn ends. -/
def discard (s : State) (card : Card) : State :=
  let s := { s with pile := card :: s.pile }
  match card.fires with
  | some effect => { s with phase := .effect effect }
  | none => s.endTurn

/-- S4.3, S4.5: put a card into the mover's slot, and the card from that slot on the pile. -/
def swap (s : State) (card : Card) (slot : Nat) : State :=
  { s with rows := setCard s.rows s.mover slot card }.discard (cardAt s.rows s.mover slot)

/-- S4.2. -/
def draw (s : State) : State :=
  match s.deck with
  | card :: deck => { s with deck, phase := .drawn card }
  | [] => s

/-- S4.4, S4.5. -/
def take (s : State) (slot : Nat) : State :=
  match s.pile with
  | card :: pile => { s with pile }.swap card slot
  | [] => s

/-- S5.4: exchange the cards of two slots. Neither fires (S5.7). -/
def switch (s : State) (seat slot otherSeat otherSlot : Nat) : State :=
  let rows := setCard s.rows seat slot (cardAt s.rows otherSeat otherSlot)
  { s with rows := setCard rows otherSeat otherSlot (cardAt s.rows seat slot) }.endTurn

/-- S6.1: the call is the whole turn. -/
def drop (s : State) : State :=
  { s with caller := some s.mover }.endTurn

end State

end Sk8
