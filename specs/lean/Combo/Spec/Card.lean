/-! The cards of Combo. Rule ids are those of `specs/combo.md`. -/

namespace Combo

inductive Symbol | H | C | S | T | D
  deriving DecidableEq, Repr

/-- In the order that C8.2 uses. -/
def symbols : List Symbol := [.H, .C, .S, .T, .D]

/-- A card, one way up. Wilds carry no number (C1.2). -/
inductive Card
  | double (top bottom : Symbol)
  | single (symbol : Symbol)
  | wild
  deriving DecidableEq, Repr

/-- C5.1: the card with its top and bottom exchanged. -/
def Card.rotated : Card → Card
  | double top bottom => double bottom top
  | card => card

def Card.isDouble : Card → Bool
  | double .. => true
  | _ => false

/-- C1.2: one way up stands for both outside the line, the one with the earlier symbol on top. -/
def Card.upright : Card → Card
  | double a b => if symbols.idxOf a ≤ symbols.idxOf b then double a b else double b a
  | card => card

/-- C1.1 -/
def deck : List Card :=
  [.double .H .C, .double .H .S, .double .H .T, .double .H .D, .double .C .S,
   .double .C .T, .double .C .D, .double .S .T, .double .S .D, .double .T .D,
   .single .H, .single .C, .single .S, .single .T, .single .D,
   .wild, .wild, .wild]

end Combo
