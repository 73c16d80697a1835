import Sk8.Spec.Edition

/-! # What a dead card, a pattern, a placement and a tag mean

These are descriptions, and no match is played by them. They use nothing of the search in `Shapes.lean` and
`Combos.lean`, nor its translation of patterns, and the theorems hold that search to them.
-/

namespace Sk8

/-- S7.1, S7.2: a Wipeout lies in this slot or next to it. -/
def Dead (row : List Card) (slot : Nat) : Prop :=
  ∃ near, row[near]? = some .wipeout ∧ near ≤ slot + 1 ∧ slot ≤ near + 1

/-- S8.1, S8.4: the slot is live, and holds this trick or a G.O.A.T., which may be any trick of the edition. -/
def CountsAs (e : Edition) (row : List Card) (slot rank : Nat) : Prop :=
  ¬Dead row slot ∧ (row[slot]? = some (.trick rank) ∨ row[slot]? = some .goat ∧ rank < e.ladder.length)

/-- S8.7: this trick meets the term, when `letters` gives the trick of each letter. -/
def Term.MetBy (e : Edition) (letters : Nat → Nat) (rank : Nat) : Term → Prop
  | .trick named => rank = named
  | .any => True
  | .tagged tag => tag ∈ e.tags rank
  | .letter a => rank = letters a
  | .above a steps => e.rung rank = e.rung (letters a) + steps
  | .gap => False

/-- S8.7: the tricks meet the terms, one for one. -/
def EachMet (e : Edition) (letters : Nat → Nat) (terms : List Term) (ranks : List Nat) : Prop :=
  ranks.length = terms.length ∧ ∀ pair ∈ terms.zip ranks, pair.1.MetBy e letters pair.2

/-- S8.7: they do so for some choice of a trick for each letter, in which different letters are different tricks. -/
def Meets (e : Edition) (terms : List Term) (ranks : List Nat) : Prop :=
  ∃ letters : Nat → Nat, EachMet e letters terms ranks ∧
    ∀ a b, .letter a ∈ terms → .letter b ∈ terms → letters a = letters b → a = b

/-- S8.1, S8.8: all these tricks have the tag. -/
def Share (e : Edition) (ranks : List Nat) (tag : String) : Prop := ∀ rank ∈ ranks, tag ∈ e.tags rank

/-- S8.1, S8.7: these tricks, in this order, are the pattern. A run goes up or down by single rungs (S1.5, S8.2). -/
def Pattern.Spelled (e : Edition) (ranks : List Nat) : Pattern → Prop
  | .groups sizes => ∃ tricks : List Nat, tricks.Nodup ∧ tricks.length = sizes.length ∧
      ranks = (List.zipWith List.replicate sizes tricks).flatten
  | .run length => ∃ low, ranks.map e.rung = List.range' low length ∨ ranks.reverse.map e.rung = List.range' low length
  | .cards listed => ranks = listed
  | .sameTag count => ranks.length = count ∧ ∃ tag, Share e ranks tag
  | .shape terms => Meets e (terms.filter (· ≠ .gap)) ranks

/-- S8.2: `order` is an order in which the placement lets these tricks be read. -/
def Placement.Reads (placement : Placement) (ranks order : List Nat) : Prop :=
  order.Perm ranks ∧ (placement = .ordered → order = ranks)

/-- S8.2, S8.7: the combo may lie in these slots of a row of `width`. The terms of an ordered shape lie side by side
within the row, and its slots are those of the terms other than `_`. -/
def Combo.Placed (c : Combo) (width : Nat) (slots : List Nat) : Prop :=
  match c.placement, c.pattern with
  | .anywhere, _ => True
  | .ordered, .shape terms => ∃ start, start + terms.length ≤ width ∧
      ∀ slot, slot ∈ slots ↔ ∃ i term, terms[i]? = some term ∧ term ≠ .gap ∧ slot = start + i
  | _, _ => ∃ start, slots = List.range' start slots.length

/-- S8.1, S8.2, S8.7, S8.8: these tricks, lying in these slots of a row of `width`, make the combo. -/
structure Combo.MadeOf (c : Combo) (e : Edition) (width : Nat) (slots ranks : List Nat) : Prop where
  pattern : ∃ order, c.placement.Reads ranks order ∧ c.pattern.Spelled e order
  placed : c.Placed width slots
  tagged : c.tags ≠ [] → ∃ tag ∈ c.tags, Share e ranks tag

end Sk8
