import Sk8.Spec.Edition

/-! # Searching for a pattern (S8.1, S8.2, S8.7, S8.8)

Every pattern is translated into shapes, so there is one search.
-/

namespace Sk8

/-- S8.1: a letter for each group, counting from `first`. Groups of 3 and 2 are `$a $a $a $b $b`. -/
def groupsShape (first : Nat) : List Nat → Shape
  | [] => []
  | size :: sizes => List.replicate size (.letter first) ++ groupsShape (first + 1) sizes

/-- S8.1, S1.5: a run of 3 is `$a $a+1 $a+2`. -/
def runShape (length : Nat) : Shape :=
  .letter 0 :: (List.range' 1 (length - 1)).map (.above 0)

/-- The combo's pattern as shapes, of which any one will do. An ordered run may also go down (S8.2). -/
def Combo.shapes (c : Combo) : List Shape :=
  match c.pattern with
  | .groups sizes => [groupsShape 0 sizes]
  | .run length => if c.placement = .ordered then [runShape length, (runShape length).reverse] else [runShape length]
  | .cards ranks => [ranks.map .trick]
  | .sameTag count => [List.replicate count .any]
  | .shape terms => [terms]

/-- S8.8: the tags of which the cards must share one, if they must. For a bare `same_tag` any will do (S8.1). -/
def Combo.tagsToShare (c : Combo) (e : Edition) : Option (List String) :=
  if c.tags ≠ [] then some c.tags
  else if c.pattern matches .sameTag _ then some (e.ladder.flatMap (·.tags))
  else none

/-- How many cards make the combo. -/
def Combo.size (c : Combo) : Nat := (c.shapes.headD []).cards.length

/-- S8.7: what a term asks of its own card. -/
def Term.admits (e : Edition) (rank : Nat) : Term → Bool
  | .trick named => rank == named
  | .tagged tag => (e.tags rank).contains tag
  | .any | .letter _ | .above .. => true
  | .gap => false

/-- S8.7: what a letter, met by one trick, asks of the trick that meets another term. -/
def Term.agrees (e : Edition) : Term × Nat → Term × Nat → Bool
  | (.letter a, rank), (.letter b, other) => (a == b) == (rank == other)
  | (.letter a, rank), (.above b steps, other) => a != b || e.rung other == e.rung rank + steps
  | _, _ => true

/-- S8.7: give each term one of the tricks, so that it agrees with the terms already `met`. In order, a term must take
the next trick; otherwise it tries each. -/
def meet (e : Edition) (inOrder : Bool) (met : List (Term × Nat)) : List Term → List Nat → Bool
  | [], ranks => ranks.isEmpty
  | term :: terms, ranks =>
    (if inOrder then ranks.take 1 else ranks.eraseDups).any fun rank =>
      term.admits e rank && met.all (fun other => Term.agrees e other (term, rank) && Term.agrees e (term, rank) other)
        && meet e inOrder ((term, rank) :: met) terms (ranks.erase rank)

/-- S8.7: the slots of a shape's cards, when its first term lies in `start`. -/
def Shape.slotsFrom (start : Nat) : Shape → List Nat
  | [] => []
  | term :: terms => (if term = .gap then [] else [start]) ++ slotsFrom (start + 1) terms

/-- S8.2, S8.7: the shape may have its cards in these slots of a row of `width`. A `_` too must lie in the row. -/
def Shape.liesIn (shape : Shape) (placement : Placement) (width : Nat) (slots : List Nat) : Bool :=
  placement == .anywhere || (List.range (width + 1 - shape.length)).any fun start => slots == shape.slotsFrom start

/-- These tricks, lying in these slots of a row of `width`, make the combo. -/
def Combo.madeBy (c : Combo) (e : Edition) (width : Nat) (slots ranks : List Nat) : Bool :=
  (c.shapes.any fun shape =>
    shape.liesIn c.placement width slots && meet e (c.placement == .ordered) [] shape.cards ranks) &&
  (c.tagsToShare e).all (·.any fun tag => ranks.all fun rank => (e.tags rank).contains tag)

end Sk8
