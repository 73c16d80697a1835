import Sk8.Spec.Score
import Sk8.Spec.State

/-! # The end of a round and of the match (sections 9 and 10) -/

namespace Sk8.State

/-- S8.5, S8.6: the reading of each seat's row. The search is slow, so the definitions below take it as `shown`. -/
def shown (s : State) : List Reading := s.seats.map fun seat => shownReading s.options.edition (s.row seat)

/-- S7.4: the total of a seat's row. -/
def total (s : State) (shown : List Reading) (seat : Nat) : Int :=
  (shown.getD seat []).total s.options.edition (s.row seat)

/-- S9.4, S9.6: what a seat's row is compared by. -/
def compared (s : State) (shown : List Reading) (seat : Nat) : Int :=
  match s.options.dropCompares with
  | .total => s.total shown seat
  | .cards => s.total shown seat - (shown.getD seat []).bonus

/-- S9.2: this seat's row is strictly above each rival's. S9.7: it has a bonus, if it needs one. -/
def lands (s : State) (shown : List Reading) (seat : Nat) : Bool :=
  (s.seats.all fun rival => rival == seat || s.compared shown rival < s.compared shown seat) &&
    (!s.options.dropNeedsCombo || (shown.getD seat []).bonus != 0)

/-- What the round adds to a seat's score. -/
def points (s : State) (shown : List Reading) (seat : Nat) : Int :=
  if s.caller ≠ some seat then s.total shown seat -- S9.1
  else if s.lands shown seat then 2 * s.total shown seat -- S9.2, S9.4
  else if s.options.failedDropKeepsBonus then (shown.getD seat []).bonus - 10 -- S9.5
  else -10 -- S9.3, S9.4

/-- S9.1, S10.1: turn the rows up and add the points to the scores. -/
def scoreRound (s : State) : State :=
  let shown := s.shown
  { s with
    scores := s.seats.map fun seat => s.score seat + s.points shown seat
    lastRound := some {
      rows := s.rows
      readings := shown
      caller := s.caller
      landed := s.caller.any (s.lands shown)
      points := s.seats.map (s.points shown) } }

/-- S10.1. -/
def target (s : State) : Int := s.options.target.getD s.options.edition.target

/-- S10.1, S10.2, S10.4: the round that was just scored is the last. -/
def matchEnds (s : State) : Bool :=
  s.scores.any (s.target ≤ ·) || s.options.roundLimit.any (· ≤ s.round)

/-- S10.2: gather all the cards. S3.1, S3.8: pass the deal. -/
def nextRound (s : State) : State :=
  let dealer := if s.options.dealerRotates then nextSeat s.players s.dealer else s.dealer
  { newGame s.players dealer s.options with scores := s.scores, lastRound := s.lastRound, round := s.round + 1 }

/-- Score the round, then end the match (S2.1) or wait for the next deal. -/
def endRound (s : State) : State :=
  let s := s.scoreRound
  if s.matchEnds then { s with phase := .over } else s.nextRound

/-- S10.3, S10.6: what the best single combo that this seat scored in the last round is worth. -/
def tieBreak (s : State) (seat : Nat) : Int :=
  match s.lastRound with
  | none => 0
  | some last =>
    let reading := last.readings.getD seat []
    if last.caller == some seat && !last.landed then if s.options.failedDropKeepsBonus then reading.topBonus else 0
    else match s.options.tieBreak with
      | .bonus => reading.topBonus
      | .bonusAndCards => reading.topWithCards s.options.edition

/-- S10.2, S10.5: the seats that go into the tie-break. -/
def leaders (s : State) : List Nat :=
  let past := s.seats.filter (s.target ≤ s.score ·)
  if s.options.allPastTargetTie ∧ past ≠ [] then past else keepHighest s.score s.seats

/-- S10.2, S10.3. -/
def winners (s : State) : List Nat :=
  if s.phase = .over then keepHighest s.tieBreak s.leaders else []

end Sk8.State
