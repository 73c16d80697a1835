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
    rung := ← field? Nat j "rung"
    value := ← field? Int j "value"
    tags := (← field? (List String) j "tags").getD [] }

/-- `names` are those of the ladder's tricks. -/
def readRank (names : List String) (name : String) : Except String Nat :=
  (names.idxOf? name).getDM (throw s!"not a trick: {name}")

/-- S8.7. A letter is numbered by where it first stands bare in the shape. -/
def readTerm (names shape : List String) (text : String) : Except String Term :=
  match text.toList with
  | ['*'] => pure .any
  | ['_'] => pure .gap
  | '#' :: tag => pure (.tagged (String.ofList tag))
  | '$' :: _ =>
    match text.splitOn "+" with
    | [letter] => pure (.letter (shape.idxOf letter))
    | [letter, steps] => .above (shape.idxOf letter) <$> steps.toNat?.getDM (throw s!"not a term: {text}")
    | _ => throw s!"not a term: {text}"
  | _ => .trick <$> readRank names text

def readPattern (names : List String) (j : Lean.Json) : Except String Pattern := do
  match ← field? (List Nat) j "groups", ← field? Nat j "run", ← field? (List String) j "cards",
    ← field? Nat j "same_tag", ← field? (List String) j "shape" with
  | some sizes, none, none, none, none => return .groups sizes
  | none, some length, none, none, none => return .run length
  | none, none, some cards, none, none => return .cards (← cards.mapM (readRank names))
  | none, none, none, some count, none => return .sameTag count
  | none, none, none, none, some shape => return .shape (← shape.mapM (readTerm names shape))
  | _, _, _, _, _ => throw "a combo has exactly one pattern"

/-- S8.8: one tag, or a list of them. -/
def readTags : Option Lean.Json → Except String (List String)
  | none => pure []
  | some (.str tag) => pure [tag]
  | some tags => fromJson? tags

def readPlacement : Option String → Except String Placement
  | none | some "anywhere" => pure .anywhere
  | some "adjacent" => pure .adjacent
  | some "ordered" => pure .ordered
  | some other => throw s!"not a placement: {other}"

def readStacking : Option String → Except String Stacking
  | none | some "best" => pure .best
  | some "disjoint" => pure .disjoint
  | some "all" => pure .all
  | some other => throw s!"not a way of stacking: {other}"

def readCombo (names : List String) (j : Lean.Json) : Except String Combo :=
  return {
    pattern := ← readPattern names j
    placement := ← readPlacement (← field? String j "placement")
    tags := ← readTags (← field? Lean.Json j "tag")
    bonus := ← field Nat j "bonus" }

def readEdition (j : Lean.Json) : Except String Edition := do
  let tricks ← field (List Lean.Json) j "tricks"
  let names ← tricks.mapM (field String · "name")
  let specials := (← field? Lean.Json j "specials").getD (.mkObj [])
  let values := (← field? Lean.Json j "values").getD (.mkObj [])
  let copies (key : String) := (·.getD 0) <$> field? Nat specials key
  return {
    ladder := ← tricks.mapM readTrick
    spyDrones := ← copies "spy_drone"
    switchUps := ← copies "switch_up"
    wipeouts := ← copies "wipeout"
    goats := ← copies "goat"
    spyDroneValue := (← field? Int values "spy_drone").getD 0
    switchUpValue := (← field? Int values "switch_up").getD 0
    combos := ← ((← field? (List Lean.Json) j "combos").getD []).mapM (readCombo names)
    stacking := ← readStacking (← field? String j "stacking")
    minPlayers := ← field Nat j "min_players"
    maxPlayers := ← field Nat j "max_players"
    target := ← field Int j "target" }

def readDropCompares : Option String → Except String DropCompares
  | none | some "total" => pure .total
  | some "cards" => pure .cards
  | some other => throw s!"not a way to compare rows: {other}"

def readTieBreak : Option String → Except String TieBreak
  | none | some "bonus" => pure .bonus
  | some "bonus_and_cards" => pure .bonusAndCards
  | some other => throw s!"not a tie-break: {other}"

def readOptions (j : Lean.Json) : Except String Options :=
  return {
    edition := (← (← field? Lean.Json j "edition").mapM readEdition).getD house
    target := ← field? Int j "target"
    dealerRotates := (← field? Bool j "dealer_rotates").getD true
    failedDropKeepsBonus := (← field? Bool j "failed_drop_keeps_bonus").getD false
    turnLimit := ← field? Nat j "turn_limit"
    roundLimit := ← field? Nat j "round_limit"
    dropCompares := ← readDropCompares (← field? String j "drop_compares")
    dropNeedsCombo := (← field? Bool j "drop_needs_combo").getD false
    allPastTargetTie := (← field? Bool j "all_past_target_tie").getD false
    tieBreak := ← readTieBreak (← field? String j "tie_break") }

end Sk8.Json
