import Combo.Spec.State

/-! What may happen next, said twice: as reasons to refuse, and as a list. `accepts_move_iff` proves that they agree. -/

namespace Combo

/-- The rule with the lowest id that forbids this seat's move, if any does. -/
def moveRefusal (s : State) (seat : Nat) : Move → Option String
  | .play card _ =>
    if card.upright ∉ s.hand seat then some "C4.1"
    else none  -- C4.3
  | .rotate position =>
    if s.isFirstTurn then some "C3.5"
    else match s.line[position]? with
      | none => some "C5.1"
      | some card => if card.isDouble then none else some "C5.2"
  | .switch first second =>
    if s.isFirstTurn then some "C3.5"
    else if s.line.length ≤ first ∨ s.line.length ≤ second ∨ first = second then some "C6.1"
    else if second < first then some "C6.3"
    else none  -- C6.2

/-- C4.3: any card of the hand, either way up, at either end. Equal plays are listed once (C1.2). -/
def plays (hand : List Card) : List Move :=
  let faces := (hand ++ hand.map Card.rotated).eraseDups
  faces.flatMap fun card => [.play card .left, .play card .right]

/-- C5.2 -/
def rotations (line : List Card) : List Move :=
  ((List.range line.length).filter fun position => line[position]?.any Card.isDouble).map .rotate

/-- C6.2, C6.3 -/
def switches (line : List Card) : List Move :=
  (List.range line.length).flatMap fun second => (List.range second).map fun first => .switch first second

/-- The moves on offer (C3.4, C3.5). An empty hand only takes the plays away (C3.7). -/
def offered (hand line : List Card) (firstTurn : Bool) : List Move :=
  plays hand ++ if firstTurn then [] else rotations line ++ switches line

def legal (s : State) : List Move :=
  match s.phase with
  | .turn seat => offered (s.hand seat) s.line s.isFirstTurn
  | _ => []

end Combo
