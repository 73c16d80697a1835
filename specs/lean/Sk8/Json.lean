import Sk8.Json.Notation
import Sk8.Json.Options
import Sk8.Spec.Seat.View

/-! # The SK8COMBO model in JSON

Cards and actions are strings in the text notation, which counts from 1. Seats, slots and combos given as JSON
numbers count from 0.

`start` reads `{"players": 3, "first": 0, "options": {…}}`. `first` may also be a seat's name, such as `"p1"`.
The options are `edition`, `target`, `dealer_rotates`, `failed_drop_keeps_bonus`, `turn_limit`, `round_limit`,
`drop_compares`, `drop_needs_combo`, `all_past_target_tie` and `tie_break`. Whatever is absent or null takes its
default; `players` has none. An edition has the shape of its TOML file, of either format, and each trick also has its
notation as `id`: `{"name": "Smith Grind", "id": "smith-grind", "copies": 4}`.

`step` reads one action. `legal` is an array of actions, without repeats; its order means nothing.

`state` is an object:

| key | value |
| --- | --- |
| `phase` | `deal`, `anchor`, `turn`, `drawn`, `effect`, `reshuffle` or `over` |
| `round`, `dealer` | In `deal`, already those of the round to come |
| `to_act`, `caller` | A seat or null |
| `turns` | The round's completed turns, the call included |
| `deck` | Top first |
| `pile` | Top last. In `reshuffle` it is still whole. |
| `hands` | By seat, each in the order dealt; `[]` for a seat with no hand |
| `rows` | By seat, always five slots; null for an empty slot |
| `drawn` | The drawn card, or null |
| `effect` | The card that has fired, `spy-drone` or `switch-up`, or null |
| `scores`, `winners` | Numbers by seat; seats in order |
| `last_round` | Null, or `rows`, `readings`, `caller`, `landed` (false with no caller) and `points` |

A reading has `total`, `bonus`, `combos` and `stand_ins`. Each of `combos` is `{"combo": 1, "slots": [0, 1, 2]}`,
with the combo's place in the edition, listed as in S8.6. `stand_ins` gives for each slot the trick that a G.O.A.T.
there stands in for, or null.
-/

namespace Sk8.Json

open Lean (toJson)

def start (j : Lean.Json) : Except String State := do
  let players ← field Nat j "players"
  let first ← match ← field? Lean.Json j "first" with
    | none => pure 0
    | some (.str seat) => readSeat players seat
    | some seat => seat.getNat?
  let options ← readOptions ((← field? Lean.Json j "options").getD (.mkObj []))
  unless options.Valid players do throw "these options and this edition are not valid for this many players"
  unless first < players do throw "the first dealer has no seat"
  return newGame players first options

/-- The outer error says why the action cannot be read. The inner one is the id of the rule that refuses it. -/
def step (s : State) (j : Lean.Json) : Except String (Except String State) :=
  return apply s (← readAction s (← j.getStr?))

def legal (s : State) : Lean.Json :=
  toJson ((legalActions s).map (actionText s.options.edition))

def phaseText : Seat.PhaseName → String
  | .deal => "deal"
  | .anchor => "anchor"
  | .turn => "turn"
  | .drawn => "drawn"
  | .effect => "effect"
  | .reshuffle => "reshuffle"
  | .over => "over"

def reading (e : Edition) (row : Row) (r : Reading) : Lean.Json :=
  .mkObj [
    ("total", toJson (r.total e row)),
    ("bonus", toJson r.bonus),
    ("combos", toJson (r.map fun made => Lean.Json.mkObj [("combo", toJson made.index), ("slots", toJson made.slots)])),
    ("stand_ins", toJson ((r.standIns row).map (·.map fun rank => cardText e (.trick rank))))]

def roundResult (e : Edition) (result : RoundResult) : Lean.Json :=
  .mkObj [
    ("rows", toJson (result.rows.map (·.map (cardText e)))),
    ("readings", toJson (List.zipWith (reading e) result.rows result.readings)),
    ("caller", toJson result.caller),
    ("landed", toJson result.landed),
    ("points", toJson result.points)]

def state (s : State) : Lean.Json :=
  let text := cardText s.options.edition
  .mkObj [
    ("phase", phaseText (Seat.nameOf s.phase)),
    ("round", toJson s.round),
    ("dealer", toJson s.dealer),
    ("to_act", toJson s.toAct),
    ("caller", toJson s.caller),
    ("turns", toJson s.turns),
    ("deck", toJson (s.deck.map text)),
    ("pile", toJson (s.pile.reverse.map text)),
    ("hands", toJson (s.hands.map (·.map text))),
    ("rows", toJson ((Seat.spread s.anchorSlots s.rows).map (·.map (·.map text)))),
    ("drawn", match s.phase with | .drawn card => text card | _ => .null),
    ("effect", match s.phase with | .effect .peek => text .spyDrone | .effect .switch => text .switchUp | _ => .null),
    ("scores", toJson s.scores),
    ("winners", toJson s.winners),
    ("last_round", toJson (s.lastRound.map (roundResult s.options.edition)))]

end Sk8.Json
