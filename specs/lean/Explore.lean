import Sk8.Json
import Std.Data.HashMap

/-! # The SK8COMBO model, as a program that makes millions of moves for `tests/proofs/test_small_game.py`

It answers each line of JSON with another. States are numbered from 0, in the order that they are found.

| request | answer |
| --- | --- |
| First, a set-up as for `Main.lean`, with a list of `actions` | The outcome that is the new match |
| `{"try": [[7, null], [0, "shuffle goat ollie"]]}` | `{"outcomes": […]}`, a list for each pair: of all those `actions` in state 7, and of this one in state 0 |

An outcome is the id of the rule that refuses the action, or `{"state": …, "legal": […]}` for a new state, or
`[number, turns]` for one that is like a state already found.
-/

open Lean (Json toJson)
open Sk8

deriving instance Hashable for Card, Effect, Phase

instance : Hashable State := ⟨fun s => hash (s.phase, s.turns, s.caller, s.deck, s.pile, s.hands, s.rows, s.anchorSlots)⟩

/-- States are alike if they differ only by whole laps of turns, or in where the anchors of full rows were put. -/
def likeness (s : State) : State :=
  { s with turns := s.turns % s.players, anchorSlots := if s.phase = .anchor then s.anchorSlots else [] }

structure Found where
  states : Array State := #[]
  numbers : Std.HashMap State Nat := {}

abbrev Exploring := StateRefT Found IO

def outcome : Except Rule State → Exploring Json
  | .error rule => return .str rule
  | .ok s => do
    if let some number := (← get).numbers[likeness s]? then return toJson (number, s.turns)
    modify fun ⟨states, numbers⟩ => ⟨states.push s, numbers.insert (likeness s) numbers.size⟩
    let due := (s.toShuffle.map (Sk8.Json.cardText s.options.edition)).mergeSort
    return .mkObj [("state", (Sk8.Json.state s).setObjValAs! "to_shuffle" due), ("legal", Sk8.Json.legal s)]

def outcomes (actions : Array Action) (number : Nat) (only : Option String) : Exploring Json := do
  let some s := (← get).states[number]? | throw (.userError s!"there is no state {number}")
  let tried ← match only with
    | some text => pure #[← IO.ofExcept (Sk8.Json.readAction s text)]
    | none => pure actions
  return .arr (← tried.mapM fun action => outcome (apply s action))

def explore (input output : IO.FS.Stream) : Exploring Unit := do
  let say (answer : Json) := do output.putStrLn answer.compress; output.flush
  let setUp ← IO.ofExcept (Json.parse (← input.getLine))
  let start ← IO.ofExcept (Sk8.Json.start setUp)
  let actions ← IO.ofExcept (setUp.getObjValAs? (Array String) "actions" >>= Array.mapM (Sk8.Json.readAction start))
  say (← outcome (.ok start))
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    let pairs ← IO.ofExcept (Json.parse line >>= (·.getObjValAs? (Array (Nat × Option String)) "try"))
    say (.mkObj [("outcomes", .arr (← pairs.mapM fun (number, only) => outcomes actions number only))])

def main : IO Unit := do (explore (← IO.getStdin) (← IO.getStdout)).run' {}
