import Sk8.Spec.Rules

/-! # The words in which the theorems are stated -/

namespace Sk8

/-- The card that the mover has drawn and still holds. -/
def Phase.held : Phase → List Card
  | .drawn card => [card]
  | _ => []

/-- From the blind deal until scoring. -/
def Phase.inPlay : Phase → Bool
  | .turn | .drawn _ | .effect _ | .reshuffle => true
  | .deal | .anchor | .over => false

/-- A draw, a take or the call: each turn opens with exactly one of them (S4.1). -/
def Action.opensTurn : Action → Bool
  | .draw | .take _ | .drop => true
  | _ => false

/-- The seats and slots that an action by `mover` names in order to change them (S4.7). -/
def Action.names (mover : Nat) : Action → List (Nat × Nat)
  | .swap slot | .take slot => [(mover, slot)]
  | .switch seat slot otherSeat otherSlot => [(seat, slot), (otherSeat, otherSlot)]
  | _ => []

namespace State

/-- Every card on the table, wherever it is. -/
def cards (s : State) : List Card :=
  s.deck ++ s.pile ++ s.hands.flatten ++ s.rows.flatten ++ s.phase.held

/-- This round is being set up or played, and has not been scored. -/
def InRound (s : State) (round : Nat) : Prop := s.round = round ∧ s.phase ≠ .over
  deriving Decidable

/-- The rows on the table; or, once they are gathered for the next deal, the rows as they were scored. -/
def latestRows (s : State) : List Row :=
  if s.phase = .deal then (s.lastRound.map (·.rows)).getD [] else s.rows

/-- The total of a seat's latest row. -/
def worth (s : State) (seat : Nat) : Int := rowTotal s.options.edition (s.latestRows.getD seat [])

/-- The bonus of a seat's latest row. -/
def bonus (s : State) (seat : Nat) : Int := rowBonus s.options.edition (s.latestRows.getD seat [])

/-- S9.4, S9.6: what a seat's latest row is compared by, when the drop is judged. -/
def strength (s : State) (seat : Nat) : Int :=
  if s.options.dropCompares = .cards then s.worth seat - s.bonus seat else s.worth seat

/-- S9.2, S9.7: this seat's latest row lands the drop. -/
def Lands (s : State) (seat : Nat) : Prop :=
  (∀ rival < s.players, rival ≠ seat → s.strength rival < s.strength seat) ∧
    (s.options.dropNeedsCombo → s.bonus seat ≠ 0)

/-- The other seats, clockwise from this one. -/
def rivals (s : State) (seat : Nat) : List Nat :=
  (List.range' 1 (s.players - 1)).map fun k => (seat + k) % s.players

end State

/-- Who opens each turn, in order, as these actions are played from `s`. -/
def openers (s : State) : List Action → List Nat
  | [] => []
  | a :: rest => (if a.opensTurn then [s.mover] else []) ++ openers (perform s a) rest

/-- Accepted actions can follow one another from `s` without end, and the round is never scored. -/
def Endless (s : State) : Prop :=
  ∃ (states : Nat → State) (actions : Nat → Action), states 0 = s ∧
    ∀ n, apply (states n) (actions n) = .ok (states (n + 1)) ∧ (states n).InRound s.round

/-- S8.1, S8.2, S8.4: a combo of the edition is made in this row, in slots listed from the left. -/
structure Made.Valid (made : Made) (e : Edition) (row : Row) : Prop where
  listed : e.combos[made.index]? = some made.combo
  slots : made.slots.Sublist (List.range row.length)
  size : made.slots.length = made.combo.size
  oneEach : made.ranks.length = made.slots.length
  canBe : ∀ pair ∈ made.slots.zip made.ranks, pair.2 ∈ canBe e row pair.1
  real : hasRealTrick row made.slots
  madeBy : made.combo.madeBy e row.length made.slots made.ranks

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

end Sk8
