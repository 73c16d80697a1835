import Combo.Json
import Sk8.Json

/-! # Both models, as a program that answers each line of JSON with another

| request | answer |
| --- | --- |
| `{"game": "combo", "players": 2, "first": 0, "options": {}}` | `{"state": …, "legal": […]}` of a new match |
| an action that is accepted: `"play HC left"` | `{"state": …, "legal": […]}` after it |
| an action that is refused | `{"refused": "C4.1"}`, and the match stays as it was |
| `{"backwards": "switch 1 4"}` | as for an action: this switch, higher first, which no text can spell (C6.3, S5.6) |
| anything that cannot be read | `{"error": "…"}`, and the match stays as it was |
-/

open Lean (Json)

inductive Match
  | combo (state : Combo.State)
  | sk8combo (state : Sk8.State)

def Match.start (request : Json) : Except String Match := do
  match ← request.getObjValAs? String "game" with
  | "combo" => .combo <$> Combo.Json.start request
  | "sk8combo" => .sk8combo <$> Sk8.Json.start request
  | other => throw s!"{other} is not a game"

def Match.step (action : Json) : Match → Except String (Except String Match)
  | .combo s => return .combo <$> (← Combo.Json.step s action)
  | .sk8combo s => return .sk8combo <$> (← Sk8.Json.step s action)

def Match.stepBackwards (text : String) : Match → Except String (Except String Match)
  | .combo s => do
    let .move (.switch first second) ← Combo.Json.readAction text | throw "not a switch"
    return .combo <$> Combo.apply s (.move (.switch second first))
  | .sk8combo s => do
    let .switch seat slot otherSeat otherSlot ← Sk8.Json.readAction s text | throw "not a switch"
    return .sk8combo <$> Sk8.apply s (.switch otherSeat otherSlot seat slot)

def Match.json : Match → Json
  | .combo s => .mkObj [("state", Combo.Json.state s), ("legal", Combo.Json.legal s)]
  | .sk8combo s =>
    let due := (s.toShuffle.map (Sk8.Json.cardText s.options.edition)).mergeSort
    .mkObj [("state", (Sk8.Json.state s).setObjValAs! "to_shuffle" due), ("legal", Sk8.Json.legal s)]

def answer (current : Option Match) (line : String) : Except String (Except String Match) := do
  let request ← Json.parse line
  if (request.getObjVal? "game").isOk then return .ok (← Match.start request)
  let some game := current | throw "no match has been started"
  match request.getObjValAs? String "backwards" with
  | .ok switch => game.stepBackwards switch
  | .error _ => game.step request

def main : IO Unit := do
  let input ← IO.getStdin
  let output ← IO.getStdout
  let mut current : Option Match := none
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    match answer current line with
    | .error why => output.putStrLn (Json.mkObj [("error", why)]).compress
    | .ok (.error rule) => output.putStrLn (Json.mkObj [("refused", rule)]).compress
    | .ok (.ok next) =>
      current := some next
      output.putStrLn next.json.compress
    output.flush
