import Combo.Spec.Seat
import Lean.Data.Json

/-! # The Combo model in JSON

Cards and actions are strings in the text notation, which counts from 1. Seats and positions given as JSON numbers
count from 0. `specs/vectors/README.md` describes each key.
-/

namespace Combo.Json

open Lean (toJson FromJson)

def symbolText : Symbol → String
  | .H => "H" | .C => "C" | .S => "S" | .T => "T" | .D => "D"

def cardText : Card → String
  | .double top bottom => symbolText top ++ symbolText bottom
  | .single symbol => symbolText symbol
  | .wild => "W"

def endText : End → String
  | .left => "left" | .right => "right"

def moveText : Move → String
  | .play card side => s!"play {cardText card} {endText side}"
  | .rotate position => s!"rotate {position + 1}"
  | .switch first second => s!"switch {first + 1} {second + 1}"

def faces : List (String × Card) := (deck ++ deck.map Card.rotated).map fun card => (cardText card, card)

def readCard (text : String) : Except String Card :=
  (faces.lookup text).elim (throw s!"{text} is not a card") pure

def readPosition (text : String) : Except String Nat :=
  match text.toNat? with
  | some (position + 1) => pure position
  | _ => throw s!"{text} is not a position"

/-- Read an action without judging it. A switch may be written in either order (C6.3). -/
def readAction (text : String) : Except String Action :=
  match text.splitOn " " with
  | "shuffle" :: cards => return .shuffle (← cards.mapM readCard)
  | ["play", card, "left"] => return .move (.play (← readCard card) .left)
  | ["play", card, "right"] => return .move (.play (← readCard card) .right)
  | ["rotate", position] => return .move (.rotate (← readPosition position))
  | ["switch", first, second] => do
    let (first, second) := (← readPosition first, ← readPosition second)
    return .move (.switch (min first second) (max first second))
  | _ => throw s!"{text} is not an action"

/-- A key that may be absent or null. -/
def optional (α : Type) [FromJson α] (j : Lean.Json) (key : String) : Except String (Option α) :=
  j.getObjValAs? (Option α) key

def readOptions (j : Lean.Json) : Except String Options := do
  let printed : Options := {}
  return {
    chainsCrossLanes := (← optional Bool j "chains_cross_lanes").getD printed.chainsCrossLanes
    roundsToWin := (← optional Nat j "rounds_to_win").getD printed.roundsToWin
    nextStarter := ← match ← optional String j "next_starter" with
      | none => pure printed.nextStarter
      | some "clockwise" => pure .clockwise
      | some "winner" => pure .winner
      | some "same" => pure .same
      | some other => throw s!"{other} is not a next_starter"
    stallLimit := ← optional Nat j "stall_limit" }

def start (j : Lean.Json) : Except String State := do
  let players ← j.getObjValAs? Nat "players"
  let first := (← optional Nat j "first").getD 0
  let options ← readOptions (j.getObjValD "options")
  unless ValidSetup players first options do throw "no match can start with these players, starter and options"
  return newGame players first options

def legal (s : State) : Lean.Json := toJson ((Combo.legal s).map moveText)

def cards (cards : List Card) : Lean.Json := toJson (cards.map cardText)

/-- Hands and the cards set aside have no order in the rules. They are written in alphabetical order. -/
def unordered (cards : List Card) : Lean.Json := toJson (cards.map cardText).mergeSort

def roundEnd (result : RoundEnd) : Lean.Json :=
  .mkObj [
    ("line", cards result.line),
    ("winner", toJson (result.win.map (·.1))),
    ("chain", toJson (result.win.map fun (_, chain) =>
      Lean.Json.mkObj [("start", toJson chain.start), ("symbol", symbolText chain.symbol)]))]

def toAct : Phase → Lean.Json
  | .turn seat => toJson seat
  | _ => .null

def winners : Phase → List Nat
  | .over winner => [winner]
  | _ => []

def state (s : State) : Lean.Json :=
  .mkObj [
    ("phase", match s.phase with | .shuffle => "shuffle" | .turn _ => "turn" | .over _ => "over"),
    ("to_act", toAct s.phase),
    ("winners", toJson (winners s.phase)),
    ("round", toJson s.round),
    ("starter", toJson s.starter),
    ("scores", toJson s.scores),
    ("line", cards s.line),
    ("hands", toJson (s.hands.map unordered)),
    ("aside", unordered s.aside),
    ("to_shuffle", unordered s.toShuffle),
    ("idle", toJson s.idle),
    ("last_round", toJson (s.lastRound.map roundEnd))]

def event (told : Event) : Lean.Json :=
  let object (type : String) fields := Lean.Json.mkObj (("type", toJson type) :: fields)
  match told with
  | .dealt round starter size hand => object "dealt"
    [("round", toJson round), ("starter", toJson starter), ("hand_size", toJson size), ("hand", unordered hand)]
  | .played seat card side => object "played" [("seat", toJson seat), ("card", cardText card), ("end", endText side)]
  | .rotated seat position card =>
    object "rotated" [("seat", toJson seat), ("position", toJson position), ("card", cardText card)]
  | .switched seat first second =>
    object "switched" [("seat", toJson seat), ("first", toJson first), ("second", toJson second)]
  | .roundEnded round result scores =>
    object "round_ended" [("round", toJson round), ("result", roundEnd result), ("scores", toJson scores)]
  | .matchEnded winner scores => object "match_ended" [("winners", toJson [winner]), ("scores", toJson scores)]

def view (v : View) : Lean.Json :=
  .mkObj [
    ("seat", toJson v.seat),
    ("players", toJson v.players),
    ("round", toJson v.round),
    ("starter", toJson v.starter),
    ("scores", toJson v.scores),
    ("last_round", toJson (v.lastRound.map roundEnd)),
    ("is_over", toJson (v.phase matches .over _)),
    ("winners", toJson (winners v.phase)),
    ("to_act", toAct v.phase),
    ("idle", toJson v.idle),
    ("line", cards v.line),
    ("hand", unordered v.hand),
    ("hand_sizes", toJson v.handSizes),
    ("legal_actions", toJson (v.legal.map moveText))]

end Combo.Json
