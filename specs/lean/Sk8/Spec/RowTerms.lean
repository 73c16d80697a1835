import Sk8.Spec.Meaning
import Sk8.Spec.Score

/-! # The words in which the theorems about a row are stated -/

namespace Sk8

/-- S8.1, S8.2, S8.4: a combo of the edition is made in this row, in slots listed from the left. -/
structure Made.Valid (made : Made) (e : Edition) (row : Row) : Prop where
  listed : e.combos[made.index]? = some made.combo
  slots : made.slots.Sublist (List.range row.length)
  oneEach : made.ranks.length = made.slots.length
  countsAs : ∀ pair ∈ made.slots.zip made.ranks, CountsAs e row pair.1 pair.2
  real : ∃ slot ∈ made.slots, ∃ rank, row[slot]? = some (.trick rank)
  madeOf : made.combo.MadeOf e row.length made.slots made.ranks

/-- S8.9: each G.O.A.T. of this combo stands in for the trick that its slot was given. -/
def Made.Follows (made : Made) (row : Row) (given : Nat → Option Nat) : Prop :=
  ∀ pair ∈ made.slots.zip made.ranks, row[pair.1]? = some .goat → given pair.1 = some pair.2

/-- S8.9: with these tricks given to the G.O.A.T.s, `r` has each entry of the table that the row makes, once, in its
leftmost slots. -/
structure Reading.Everything (r : Reading) (e : Edition) (row : Row) (given : Nat → Option Nat) : Prop where
  follows : ∀ made ∈ r, made.Follows row given
  once : r.Pairwise fun one other => one.index ≠ other.index
  leftmost : ∀ other : Made, other.Valid e row → other.Follows row given →
    ∃ made ∈ r, made.index = other.index ∧ made.slots ≤ other.slots

/-- S8.3, S8.5, S8.9: any choice of combos and stand-ins, in any order. It is a description, where `readings` is a
search. -/
def Reading.Valid (r : Reading) (e : Edition) (row : Row) : Prop :=
  (∀ made ∈ r, made.Valid e row) ∧
    match e.stacking with
    | .best => r.length ≤ 1
    | .disjoint => r.Pairwise fun one other => ∀ slot ∈ one.slots, slot ∉ other.slots
    | .all => ∃ given, r.Everything e row given

/-- S8.5: `r` is at least as good as `other`, by bonus, then fewest stand-ins, then total, then best single combo. -/
def Reading.AtLeast (r other : Reading) (e : Edition) (row : Row) : Prop :=
  other.bonus ≤ r.bonus ∧ (other.bonus = r.bonus →
    r.goatsUsed row ≤ other.goatsUsed row ∧ (other.goatsUsed row = r.goatsUsed row →
      other.total e row ≤ r.total e row ∧ (other.total e row = r.total e row →
        other.topBonus ≤ r.topBonus)))

/-- S8.6: the reading lists its combos in the edition's order, and equal combos from the left. -/
def Reading.Listed (r : Reading) : Prop :=
  r.Pairwise fun one other => one.index < other.index ∨ one.index = other.index ∧ one.slots < other.slots
  deriving Decidable

/-- S8.6: `r` comes no later than `other`, by its combos, then their slots, then its stand-ins. Lists compare as words
do in a dictionary. -/
def Reading.NoLater (r other : Reading) (row : Row) : Prop :=
  r.map (·.index) ≤ other.map (·.index) ∧ (other.map (·.index) = r.map (·.index) →
    r.map (·.slots) ≤ other.map (·.slots) ∧ (other.map (·.slots) = r.map (·.slots) →
      (r.standIns row).filterMap id ≤ (other.standIns row).filterMap id))

/-- S7.1 to S7.3, S7.5, S7.6: what a live card is worth, given the trick that it stands in for, if any. -/
def Card.worth (e : Edition) (standIn : Option Nat) : Card → Int
  | .trick rank => e.value rank
  | .goat => (standIn.map e.value).getD 15
  | .spyDrone => e.spyDroneValue
  | .switchUp => e.switchUpValue
  | .wipeout => 0

open Classical in
/-- S7.1, S7.5: what a slot is worth in this reading. -/
noncomputable def Reading.slotWorth (r : Reading) (e : Edition) (row : Row) (slot : Nat) : Int :=
  if Dead row slot then 0 else (row.getD slot default).worth e (r.used.lookup slot)

end Sk8
