import Combo.Json
import Sk8.Json.Seat

/-! # Both models, as a program that answers each line of JSON with another

| request | answer |
| --- | --- |
| `{"game": "combo", "players": 2, "first": 0, "options": {}}` | `{"state": …, "legal": […]}` of a new match |
| an action that is accepted: `"play HC left"` | `{"state": …, "legal": […]}` after it |
| an action that is refused | `{"refused": "C4.1"}`, and the match stays as it was |
| `{"backwards": "switch 1 4"}` | as for an action: this switch, higher first, which no text can spell (C6.3, S5.6) |
| `{"seat": 0}`, or null for a spectator | its `events` of the last accepted action, `view` and `without_recall` |
| anything that cannot be read | `{"error": "…"}`, and the match stays as it was |
-/

open Lean (Json toJson)

inductive Position
  | combo (state : Combo.State)
  | sk8combo (moment : Sk8.Seat.Moment)

structure Match where
  position : Position
  /-- What each seat saw of the last accepted action. It is worked out only when asked for. -/
  events : Option Nat → Json := fun _ => .arr #[]

def Match.start (request : Json) : Except String Match := do
  match ← request.getObjValAs? String "game" with
  | "combo" => return { position := .combo (← Combo.Json.start request) }
  | "sk8combo" =>
    let s ← Sk8.Json.start request
    return { position := .sk8combo (.start s.players s.dealer s.options) }
  | other => throw s!"{other} is not a game"

/-- The outer error says why the action cannot be read. The inner one is the id of the rule that refuses it. -/
def Position.step (text : String) (backwards : Bool) : Position → Except String (Except String Match)
  | .combo s => do
    let action ← match backwards, ← Combo.Json.readAction text with
      | false, action => pure action
      | true, .move (.switch first second) => pure (.move (.switch second first))
      | true, _ => throw "not a switch"
    return (Combo.apply s action).map fun next =>
      ⟨.combo next, fun seat => toJson ((Combo.events seat s action next).map Combo.Json.event)⟩
  | .sk8combo m => do
    let action ← match backwards, ← Sk8.Json.readAction m.state text with
      | false, action => pure action
      | true, .switch seat slot otherSeat otherSlot => pure (.switch otherSeat otherSlot seat slot)
      | true, _ => throw "not a switch"
    return (Sk8.apply m.state action).map fun _ => ⟨.sk8combo (m.next action), Sk8.Json.events m action⟩

def Position.json : Position → Json
  | .combo s => .mkObj [("state", Combo.Json.state s), ("legal", Combo.Json.legal s)]
  | .sk8combo m =>
    let s := m.state
    let due := (s.toShuffle.map (Sk8.Json.cardText s.options.edition)).mergeSort
    .mkObj [("state", (Sk8.Json.state s).setObjValAs! "to_shuffle" due), ("legal", Sk8.Json.legal s)]

def Position.view (seat : Option Nat) (recall : Bool) : Position → Json
  | .combo s => Combo.Json.view (Combo.view seat s)
  | .sk8combo m => Sk8.Json.view m seat recall

def Match.seenBy (game : Match) (seat : Option Nat) : Json :=
  .mkObj [
    ("events", game.events seat),
    ("view", game.position.view seat true),
    ("without_recall", game.position.view seat false)]

/-- The answer, and the match as it then is. -/
def answer (current : Option Match) (line : String) : Except String (Json × Match) := do
  let request ← Json.parse line
  let moved (next : Match) := (next.position.json, next)
  if (request.getObjVal? "game").isOk then return moved (← Match.start request)
  let some game := current | throw "no match has been started"
  if (request.getObjVal? "seat").isOk then return (game.seenBy (← request.getObjValAs? _ "seat"), game)
  let outcome ← match request.getObjValAs? String "backwards" with
    | .ok switch => game.position.step switch true
    | .error _ => game.position.step (← request.getStr?) false
  return match outcome with
    | .ok next => moved next
    | .error rule => (.mkObj [("refused", rule)], game)

def main : IO Unit := do
  let input ← IO.getStdin
  let output ← IO.getStdout
  let mut current : Option Match := none
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    match answer current line with
    | .error why => output.putStrLn (Json.mkObj [("error", why)]).compress
    | .ok (reply, next) =>
      current := some next
      output.putStrLn reply.compress
    output.flush
