import Sk8.Spec.Rules

/-! # The words in which the theorems about a match are stated -/

namespace Sk8

/-- The card that the mover has drawn and still holds. -/
def Phase.held : Phase → List Card
  | .drawn card => [card]
  | _ => []

/-- From the blind deal until scoring. -/
def Phase.inPlay : Phase → Bool
  | .turn | .drawn _ | .effect _ | .reshuffle => true
  | .deal | .anchor | .over => false

def Action.isAnchor (a : Action) : Bool := a matches .anchor ..

/-- A draw, a take or the call: each turn opens with exactly one of them (S4.1). -/
def Action.opensTurn : Action → Bool
  | .draw | .take _ | .drop => true
  | _ => false

/-- The seats and slots that an action by `mover` names in order to change them (S4.7). -/
def Action.names (mover : Nat) : Action → List (Nat × Nat)
  | .swap slot | .take slot => [(mover, slot)]
  | .switch seat slot otherSeat otherSlot => [(seat, slot), (otherSeat, otherSlot)]
  | _ => []

/-- S5.2, S5.4: the card whose firing offers this effect. -/
def Effect.card : Effect → Card
  | .peek => .spyDrone
  | .switch => .switchUp

/-- The effect that an action uses. A skip uses none. -/
def Action.uses : Action → Option Effect
  | .peek .. => some .peek
  | .switch .. => some .switch
  | _ => none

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
  (∀ rival ∈ s.seats, rival ≠ seat → s.strength rival < s.strength seat) ∧
    (s.options.dropNeedsCombo → s.bonus seat ≠ 0)
  deriving Decidable

/-- S10.1: this seat's score is at or above the option's target, or else the edition's. -/
def PastTarget (s : State) (seat : Nat) : Prop := s.options.target.getD s.options.edition.target ≤ s.score seat

/-- S10.2: the seat has the highest score. S10.5: or, under that option and if anyone has, it has reached the target. -/
def Contends (s : State) (seat : Nat) : Prop :=
  let byTarget := s.options.allPastTargetTie ∧ ∃ other < s.players, s.PastTarget other
  seat < s.players ∧ (byTarget → s.PastTarget seat) ∧ (¬byTarget → ∀ other < s.players, s.score other ≤ s.score seat)

/-- S10.3, S10.6: what a seat's best combo counts for in the tie-break, once the match is over; 0 with none. A failed
caller's combos count only under S9.5, and then without their cards. -/
def bestCombo (s : State) (seat : Nat) : Int :=
  let e := s.options.edition
  let failed := s.caller = some seat ∧ ¬s.Lands seat
  let combos := if failed ∧ ¬s.options.failedDropKeepsBonus then [] else shownReading e (s.row seat)
  let withCards := s.options.tieBreak = .bonusAndCards ∧ ¬failed
  (combos.map fun made => (made.combo.bonus : Int) + if withCards then (made.ranks.map e.value).sum else 0).max?.getD 0

/-- S4.3, S4.5: the card that this action puts on the pile, if it puts one there. -/
def putsOnPile (s : State) : Action → Option Card
  | .discard => s.phase.held.head?
  | .swap slot | .take slot => some (cardAt s.rows s.mover slot)
  | _ => none

/-- The other seats, clockwise from this one. -/
def rivals (s : State) (seat : Nat) : List Nat :=
  (List.range' 1 (s.players - 1)).map fun k => (seat + k) % s.players

end State

/-- Who opens each turn, in order, as these actions are played from `s`. -/
def openers (s : State) : List Action → List Nat
  | [] => []
  | a :: rest => (if a.opensTurn then [s.mover] else []) ++ openers (perform s a) rest

/-- The cards that land on the pile, in order, as these actions are played from `s`. -/
def landings (s : State) : List Action → List Card
  | [] => []
  | a :: rest => (s.putsOnPile a).toList ++ landings (perform s a) rest

/-- Accepted actions can follow one another from `s` without end, and the round is never scored. -/
def Endless (s : State) : Prop :=
  ∃ (states : Nat → State) (actions : Nat → Action), states 0 = s ∧
    ∀ n, apply (states n) (actions n) = .ok (states (n + 1)) ∧ (states n).InRound s.round

end Sk8
