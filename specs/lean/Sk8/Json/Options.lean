import Lean.Data.Json
import Sk8.Spec.State

/-! # Reading options and editions from JSON -/

namespace Sk8.Json

open Lean (FromJson fromJson?)

/-- A field that may be absent or null. -/
def field? (α) [FromJson α] (object : Lean.Json) (key : String) : Except String (Option α) := do
  match (← object.getObj?).get? key with
  | none | some .null => return none
  | some value => return some (← (fromJson? value).mapError (s!"{key}: " ++ ·))

def field (α) [FromJson α] (object : Lean.Json) (key : String) : Except String α := do
  (← field? α object key).getDM (throw s!"{key} is missing")

def readTrick (j : Lean.Json) : Except String Trick :=
  return {
    id := ← field String j "id"
    copies := ← field Nat j "copies"
    value := ← field? Int j "value"
    tags := (← field? (List String) j "tags").getD [] }

/-- `names` are those of the ladder's tricks. -/
def readPattern (names : List String) (j : Lean.Json) : Except String Pattern := do
  let rank (name : String) : Except String Nat := (names.idxOf? name).getDM (throw s!"not a trick: {name}")
  match ← field? (List Nat) j "groups", ← field? Nat j "run", ← field? (List String) j "cards",
    ← field? Nat j "same_tag" with
  | some sizes, none, none, none => return .groups sizes
  | none, some length, none, none => return .run length
  | none, none, some cards, none => return .cards (← cards.mapM rank)
  | none, none, none, some count => return .sameTag count
  | _, _, _, _ => throw "a combo has exactly one pattern"

def readPlacement : Option String → Except String Placement
  | none | some "anywhere" => pure .anywhere
  | some "adjacent" => pure .adjacent
  | some "ordered" => pure .ordered
  | some other => throw s!"not a placement: {other}"

def readStacking : Option String → Except String Stacking
  | none | some "best" => pure .best
  | some "disjoint" => pure .disjoint
  | some other => throw s!"not a way of stacking: {other}"

def readCombo (names : List String) (j : Lean.Json) : Except String Combo :=
  return {
    pattern := ← readPattern names j
    placement := ← readPlacement (← field? String j "placement")
    bonus := ← field Nat j "bonus" }

def readEdition (j : Lean.Json) : Except String Edition := do
  let tricks ← field (List Lean.Json) j "tricks"
  let names ← tricks.mapM (field String · "name")
  let specials := (← field? Lean.Json j "specials").getD (.mkObj [])
  let copies (key : String) := (·.getD 0) <$> field? Nat specials key
  return {
    ladder := ← tricks.mapM readTrick
    spyDrones := ← copies "spy_drone"
    switchUps := ← copies "switch_up"
    wipeouts := ← copies "wipeout"
    goats := ← copies "goat"
    combos := ← ((← field? (List Lean.Json) j "combos").getD []).mapM (readCombo names)
    stacking := ← readStacking (← field? String j "stacking")
    minPlayers := ← field Nat j "min_players"
    maxPlayers := ← field Nat j "max_players"
    target := ← field Int j "target" }

def readOptions (j : Lean.Json) : Except String Options :=
  return {
    edition := (← (← field? Lean.Json j "edition").mapM readEdition).getD house
    target := ← field? Int j "target"
    dealerRotates := (← field? Bool j "dealer_rotates").getD true
    failedDropKeepsBonus := (← field? Bool j "failed_drop_keeps_bonus").getD false
    turnLimit := ← field? Nat j "turn_limit"
    roundLimit := ← field? Nat j "round_limit" }

end Sk8.Json
