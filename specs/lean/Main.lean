import Combo.Json
import Sk8.Json.Seat
import Std.Data.HashMap

/-! # Both models, as a program that answers each line of JSON with another

| request | answer |
| --- | --- |
| `{"game": "combo", "players": 2, "first": 0, "options": {}}` | `{"state": …, "legal": […]}` of a new match |
| an action that is accepted: `"play HC left"` | `{"state": …, "legal": […]}` after it |
| an action that is refused | `{"refused": "C4.1"}`, and the match stays as it was |
| `{"seat": 0}`, or null for a spectator | its `events` of the last accepted action, `view` and `without_recall` |
| anything that cannot be read | `{"error": "…"}`, and the match stays as it was |

That is the whole protocol of a port, and `specs/vectors/README.md` says what a port may leave out. Our own checks ask
the model three more things, which no port is ever asked.

| request | answer |
| --- | --- |
| `{"save": 7}`, with any number | `{}`, and the match is kept under that number |
| `{"load": 7}` | `{}`, and the match is the one that was kept |
| `{"count": 3}` | `{"count": …}`, the number of legal sequences of that many moves, with no shuffle among them |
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
def Position.step (text : String) : Position → Except String (Except String Match)
  | .combo s => do
    let action ← Combo.Json.readAction text
    return (Combo.apply s action).map fun next =>
      ⟨.combo next, fun seat => toJson ((Combo.events seat s action next).map Combo.Json.event)⟩
  | .sk8combo m => do
    let action ← Sk8.Json.readAction m.state text
    return match Sk8.refusal m.state action with
      | some rule => .error rule
      | none => .ok ⟨.sk8combo (m.next action), Sk8.Json.events m action⟩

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

/-- How many paths of this length lead away from a state. A path's last step is counted without being made. -/
def paths {σ α : Type} (legal : σ → List α) (apply : σ → α → Except String σ) : Nat → σ → Nat
  | 0, _ => 1
  | 1, s => (legal s).length
  | depth + 1, s => ((legal s).map fun move => ((apply s move).toOption.map (paths legal apply depth)).getD 0).sum

def Position.count (depth : Nat) : Position → Nat
  | .combo s => paths Combo.legal (fun s move => Combo.apply s (.move move)) depth s
  | .sk8combo m => paths Sk8.legalActions Sk8.apply depth m.state

/-- The answer, and the match as it then is. `main` does the saving. -/
def answer (current : Option Match) (saved : Std.HashMap Nat Match) (request : Json) : Except String (Json × Match) := do
  let moved (next : Match) := (next.position.json, next)
  if (request.getObjVal? "game").isOk then return moved (← Match.start request)
  let some game := current | throw "no match has been started"
  if (request.getObjVal? "seat").isOk then return (game.seenBy (← request.getObjValAs? _ "seat"), game)
  if (request.getObjValAs? Nat "save").isOk then return (.mkObj [], game)
  if let .ok number := request.getObjValAs? Nat "load" then
    let some kept := saved[number]? | throw s!"no match was saved as {number}"
    return (.mkObj [], kept)
  if let .ok depth := request.getObjValAs? Nat "count" then
    return (.mkObj [("count", toJson (game.position.count depth))], game)
  return match ← game.position.step (← request.getStr?) with
    | .ok next => moved next
    | .error rule => (.mkObj [("refused", rule)], game)

def main : IO Unit := do
  let input ← IO.getStdin
  let output ← IO.getStdout
  let mut current : Option Match := none
  let mut saved : Std.HashMap Nat Match := {}
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    let request := Json.parse line
    match request >>= answer current saved with
    | .error why => output.putStrLn (Json.mkObj [("error", why)]).compress
    | .ok (reply, next) =>
      current := some next
      if let .ok number := request >>= (·.getObjValAs? Nat "save") then saved := saved.insert number next
      output.putStrLn reply.compress
    output.flush
