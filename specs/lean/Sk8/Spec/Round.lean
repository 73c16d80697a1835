import Sk8.Spec.Score
import Sk8.Spec.State

/-! # The end of a round and of the match (sections 9 and 10) -/

namespace Sk8.State

/-- S8.5, S8.6: the reading of each seat's row. The search is slow, so the definitions below take it as `shown`. -/
def shown (s : State) : List Reading := s.seats.map fun seat => shownReading s.options.edition (s.row seat)

/-- S7.4: the total of a seat's row. -/
def total (s : State) (shown : List Reading) (seat : Nat) : Int :=
  (shown.getD seat []).total s.options.edition (s.row seat)

/-- S9.2, S9.4: this seat's row, bonus included, is worth strictly more than each rival's. -/
def beatsAll (s : State) (shown : List Reading) (seat : Nat) : Bool :=
  s.seats.all fun rival => rival == seat || s.total shown rival < s.total shown seat

/-- What the round adds to a seat's score. -/
def points (s : State) (shown : List Reading) (seat : Nat) : Int :=
  if s.caller ≠ some seat then s.total shown seat -- S9.1
  else if s.beatsAll shown seat then 2 * s.total shown seat -- S9.2, S9.4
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
      landed := s.caller.any (s.beatsAll shown)
      points := s.seats.map (s.points shown) } }

/-- S10.1, S10.2, S10.4: the round that was just scored is the last. -/
def matchEnds (s : State) : Bool :=
  s.scores.any (s.options.target.getD s.options.edition.target ≤ ·) || s.options.roundLimit.any (· ≤ s.round)

/-- S10.2: gather all the cards. S3.1, S3.8: pass the deal. -/
def nextRound (s : State) : State :=
  let dealer := if s.options.dealerRotates then nextSeat s.players s.dealer else s.dealer
  { newGame s.players dealer s.options with scores := s.scores, lastRound := s.lastRound, round := s.round + 1 }

/-- Score the round, then end the match (S2.1) or wait for the next deal. -/
def endRound (s : State) : State :=
  let s := s.scoreRound
  if s.matchEnds then { s with phase := .over } else s.nextRound

/-- S10.3: the highest bonus of a single combo that this seat scored in the last round. -/
def tieBreak (s : State) (seat : Nat) : Int :=
  match s.lastRound with
  | none => 0
  | some last =>
    if last.caller == some seat && !last.landed && !s.options.failedDropKeepsBonus then 0
    else (last.readings.getD seat []).topBonus

/-- S10.2, S10.3. -/
def winners (s : State) : List Nat :=
  if s.phase = .over then s.seats |> keepHighest s.score |> keepHighest s.tieBreak else []

end Sk8.State
