import Sk8.Thm.Step

/-! # The matches in which the premises of the theorems are met

Each is played from `newGame`, and the kernel checks every step.
-/

namespace Sk8.Example

/-- Seventeen cards: the fewest that three can play with (S1.2). -/
def small : Edition where
  ladder := ["ollie", "manual", "shove-it", "kickflip"].map fun id => { id, copies := 3 }
  spyDrones := 1
  switchUps := 2
  wipeouts := 1
  goats := 1
  combos := [{ pattern := .groups [2], bonus := 10 }, { pattern := .run 3, placement := .ordered, bonus := 15 }]
  stacking := .disjoint
  minPlayers := 2
  maxPlayers := 3
  target := 100

def printed : Options := { edition := small }
def limited : Options := { edition := small, turnLimit := some 1 }
def lenient : Options := { edition := small, failedDropKeepsBonus := true }

/-- The state of a match of three after these actions, or its start if one of them is refused. -/
def after (options : Options) (actions : List Action) : State :=
  (run (newGame 3 0 options) actions).getD (newGame 3 0 options)

theorem reachable_after {options : Options} {actions} (valid : options.Valid 3 := by decide +kernel) :
    Reachable (after options actions) := by
  have start : Reachable (newGame 3 0 options) := .start valid (by decide)
  unfold after
  cases played : run (newGame 3 0 options) actions with
  | none => exact start
  | some s => exact start.run played

instance (s : State) (a : Action) (s' : State) : Decidable (apply s a = .ok s') :=
  decidable_of_iff ((apply s a).toOption = some s') (by cases apply s a <;> simp [Except.toOption])

theorem accepted {s : State} {a : Action} (allowed : refusal s a = none := by decide +kernel) :
    apply s a = .ok (perform s a) := by
  rw [apply, allowed]

theorem played {s : State} {actions} (allowed : (run s actions).isSome := by decide +kernel) :
    run s actions = some ((run s actions).getD s) := by
  cases h : run s actions <;> simp [h] at allowed ⊢

/-- This leaves `manual` and `shove-it` in the deck, and these rows:

    p1  shove-it  kickflip  spy-drone  wipeout  manual      7
    p2  manual    kickflip  switch-up  goat     ollie      21, with a pair
    p3  ollie     kickflip  switch-up  ollie    shove-it   19, with a pair
-/
def setUp : List Action := [.shuffle small.cards, .anchor (.trick 2) 0, .anchor (.trick 1) 0, .anchor (.trick 0) 0]

/-- `p1` discards, so that `p2` is next. -/
def beforeCall : List Action := setUp ++ [.draw, .discard]

/-- The final turns after `p2` calls, with a reshuffle between them, but for the last discard. -/
def finalTurns : List Action := [.draw, .discard, .shuffle [.trick 1], .draw]

/-- `p2` has called with 21 against 7 and 19, and only the last discard is to come. -/
def ahead : List Action := beforeCall ++ .drop :: finalTurns

/-- `p2` calls, and `p3` takes the `manual` to equal the caller's 21. All but the last discard. -/
def tie : List Action := beforeCall ++ [.drop, .take 2, .skip, .draw]

/-- S1.4: the House edition is valid for two to six players. -/
theorem house_is_valid : house.cards.length = 60 ∧ ∀ players ∈ [2, 3, 4, 5, 6], Options.Valid {} players := by
  decide +kernel

end Sk8.Example
