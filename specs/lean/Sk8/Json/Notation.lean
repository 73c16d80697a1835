import Sk8.Spec.State

/-! # Cards and actions as text, which counts seats and slots from 1 -/

namespace Sk8.Json

def cardText (e : Edition) : Card → String
  | .trick rank => (e.ladder[rank]?.map (·.id)).getD "?"
  | .spyDrone => "spy-drone"
  | .switchUp => "switch-up"
  | .wipeout => "wipeout"
  | .goat => "goat"

def placeText (seat slot : Nat) : String := s!"p{seat + 1}:{slot + 1}"

def actionText (e : Edition) : Action → String
  | .shuffle cards => " ".intercalate ("shuffle" :: cards.map (cardText e))
  | .anchor card slot => s!"anchor {cardText e card} {slot + 1}"
  | .draw => "draw"
  | .swap slot => s!"swap {slot + 1}"
  | .discard => "discard"
  | .take slot => s!"take {slot + 1}"
  | .peek seat slot => s!"peek {placeText seat slot}"
  | .switch seat slot otherSeat otherSlot => s!"switch {placeText seat slot} {placeText otherSeat otherSlot}"
  | .skip => "skip"
  | .drop => "drop"

def readCard (e : Edition) : String → Except String Card
  | "spy-drone" => pure .spyDrone
  | "switch-up" => pure .switchUp
  | "wipeout" => pure .wipeout
  | "goat" => pure .goat
  | text =>
    match e.ladder.findIdx? (·.id == text) with
    | some rank => pure (.trick rank)
    | none => throw s!"not a card of this edition: {text}"

/-- Read a number that counts from 1. A 0 names nothing, so it becomes `count`, which S2.5 refuses as well. -/
def readIndex (count : Nat) (text : String) : Except String Nat :=
  match text.toNat? with
  | some 0 => pure count
  | some (index + 1) => pure index
  | none => throw s!"not a number: {text}"

def readSeat (players : Nat) (text : String) : Except String Nat :=
  match text.toList with
  | 'p' :: digits => readIndex players (String.ofList digits)
  | _ => throw s!"not a seat: {text}"

def readPlace (players : Nat) (text : String) : Except String (Nat × Nat) :=
  match text.splitOn ":" with
  | [seat, slot] => return (← readSeat players seat, ← readIndex 5 slot)
  | _ => throw s!"not a seat and slot: {text}"

/-- Read an action without judging it. A switch may name its seats in either order (S5.6). -/
def readAction (s : State) (text : String) : Except String Action := do
  let e := s.options.edition
  match (text.splitOn " ").filter (· != "") with
  | "shuffle" :: cards => return .shuffle (← cards.mapM (readCard e))
  | ["anchor", card, slot] => return .anchor (← readCard e card) (← readIndex 5 slot)
  | ["draw"] => return .draw
  | ["swap", slot] => return .swap (← readIndex 5 slot)
  | ["discard"] => return .discard
  | ["take", slot] => return .take (← readIndex 5 slot)
  | ["peek", place] =>
    let (seat, slot) ← readPlace s.players place
    return .peek seat slot
  | ["switch", one, other] =>
    let (seat, slot) ← readPlace s.players one
    let (otherSeat, otherSlot) ← readPlace s.players other
    return if seat ≤ otherSeat then .switch seat slot otherSeat otherSlot else .switch otherSeat otherSlot seat slot
  | ["skip"] => return .skip
  | ["drop"] => return .drop
  | _ => throw s!"not an action: {text}"

end Sk8.Json
