import Sk8.Thm.Bound
import Sk8.Thm.Endless

/-! # Matches that meet the premises of the theorems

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

/-- This leaves `manual` and `shove-it` in the deck, and these rows:

    p1  shove-it  kickflip  spy-drone  wipeout  manual      7
    p2  manual    kickflip  switch-up  goat     ollie      21, with a pair
    p3  ollie     kickflip  switch-up  ollie    shove-it   19, with a pair
-/
def setUp : List Action := [.shuffle small.cards, .anchor (.trick 2) 0, .anchor (.trick 1) 0, .anchor (.trick 0) 0]

/-- Play begins: a state in play, with a turn to open, no caller and no limit. -/
theorem first_turn :
    let s := after printed setUp
    Reachable s ∧ s.phase = .turn ∧ s.phase.inPlay ∧ s.caller = none ∧ s.options.turnLimit = none ∧
      (legalActions s = [.draw, .drop]) ∧ s.seats.map s.worth = [7, 21, 19] :=
  ⟨reachable_after, by decide +kernel⟩

/-- Two draws empty the deck, and one card is all there is to reshuffle. -/
theorem deck_runs_out :
    let s := after printed (setUp ++ [.draw, .discard, .draw, .discard])
    Reachable s ∧ s.phase = .reshuffle ∧ s.toShuffle = [.trick 1] :=
  ⟨reachable_after, by decide +kernel⟩

/-- A swap changes the slot that it names, leaves another unnamed, and does not end the round. -/
theorem swap_changes_its_slot :
    let s := after printed (setUp ++ [.draw])
    let s' := perform s (.swap 0)
    Reachable s ∧ s.phase.inPlay ∧ apply s (.swap 0) = .ok s' ∧ s'.InRound s.round ∧
      (0, 1) ∉ (Action.swap 0).names s.mover ∧ cardAt s'.latestRows 0 0 ≠ cardAt s.rows 0 0 :=
  ⟨reachable_after, by decide +kernel⟩

/-- `p1` calls. `p2` pushes out a Switch Up and changes the caller's row with it. -/
theorem rival_switches_caller :
    let s := after printed (setUp ++ [.drop, .draw, .swap 2])
    let s' := perform s (.switch 0 0 1 0)
    Reachable s ∧ s.caller = some 0 ∧ apply s (.switch 0 0 1 0) = .ok s' ∧ s'.InRound s.round ∧
      s'.latestRows.getD 0 [] ≠ s.row 0 :=
  ⟨reachable_after, by decide +kernel⟩

/-- `p1` discards, so that `p2` is next. -/
def beforeCall : List Action := setUp ++ [.draw, .discard]

/-- The final turns after `p2` calls, with a reshuffle between them, but for the last discard. -/
def finalTurns : List Action := [.draw, .discard, .shuffle [.trick 1], .draw]

/-- `p2` calls; `p3` and `p1` have a turn each, and the round ends. -/
theorem two_final_turns :
    let s := after printed beforeCall
    let s' := perform s .drop
    let t := after printed (beforeCall ++ .drop :: finalTurns)
    let u := perform t .discard
    Reachable s ∧ apply s .drop = .ok s' ∧ run s' finalTurns = some t ∧ t.InRound s.round ∧
      apply t .discard = .ok u ∧ ¬u.InRound s.round ∧ openers s' (finalTurns ++ [.discard]) = [2, 0] :=
  ⟨reachable_after, by decide +kernel⟩

/-- Eight steps can follow a call: the last three are of the next round. -/
theorem long_run_after_call :
    let s := after printed (beforeCall ++ [.drop])
    let actions := finalTurns ++ .discard :: setUp.take 3
    Reachable s ∧ s.caller = some 1 ∧ (run s actions).isSome ∧ 4 * (s.players - 1) ≤ actions.length :=
  ⟨reachable_after, by decide +kernel⟩

/-- `p2` lands the drop with 21 against 7 and 19. -/
theorem drop_lands :
    let s := after printed (beforeCall ++ .drop :: finalTurns)
    let s' := perform s .discard
    Reachable s ∧ apply s .discard = .ok s' ∧ ¬s'.InRound s.round ∧ s.caller = some 1 ∧
      s.seats.map s'.worth = [7, 21, 19] ∧ s'.scores = [7, 42, 19] :=
  ⟨reachable_after, by decide +kernel⟩

/-- `p2` calls, and `p3` takes the `manual` to equal the caller's 21. All but the last discard. -/
def tie : List Action := beforeCall ++ [.drop, .take 2, .skip, .draw]

/-- A tie is enough to fail the drop. -/
theorem drop_fails :
    let s := after printed tie
    let s' := perform s .discard
    Reachable s ∧ apply s .discard = .ok s' ∧ ¬s'.InRound s.round ∧ s.caller = some 1 ∧
      s.seats.map s'.worth = [7, 21, 21] ∧ s'.scores = [7, -10, 21] :=
  ⟨reachable_after, by decide +kernel⟩

/-- Under S9.5 the same caller keeps the pair's 10. -/
theorem drop_fails_with_bonus :
    let s := after lenient tie
    let s' := perform s .discard
    Reachable s ∧ apply s .discard = .ok s' ∧ ¬s'.InRound s.round ∧ s.caller = some 1 ∧ s'.scores = [7, 0, 21] :=
  ⟨reachable_after, by decide +kernel⟩

/-- With a limit of one turn, a run as long as the bound exists. It reaches the third round. -/
theorem long_run_with_limit :
    let s := after limited []
    let actions := beforeCall ++ beforeCall ++ setUp
    Reachable s ∧ s.options.turnLimit = some 1 ∧ (run s actions).map (·.round) = some 3 ∧
      4 * 1 + 5 * s.players - 3 ≤ actions.length :=
  ⟨reachable_after, by decide +kernel⟩

/-- A limit of one turn and one round ends the match, with no caller. -/
theorem match_ends :
    let s := after { limited with roundLimit := some 1 } beforeCall
    Reachable s ∧ s.phase = .over ∧ s.scores = [7, 21, 19] ∧ s.winners = [1] :=
  ⟨reachable_after, by decide +kernel⟩

/-- S1.4: the House edition is valid for two to six players. -/
theorem house_is_valid : house.cards.length = 60 ∧ ∀ players ∈ [2, 3, 4, 5, 6], Options.Valid {} players := by
  decide +kernel

/-- S6.5: the first round of a House match for two, with no options, can go on for ever. -/
theorem house_is_endless : Endless (newGame 2 0 {}) :=
  round_can_be_endless (.start (house_is_valid.2 2 (by decide)) (by decide)) rfl rfl nofun

/-- S8.5: the highest total is not what counts. A G.O.A.T. must pair with an `ollie` for 12, where alone it makes 16. -/
theorem goat_must_stand_in :
    let row : Row := [.trick 0, .goat, .spyDrone, .switchUp, .switchUp]
    rowTotal small row = 12 ∧ [] ∈ readings small row ∧ Reading.total [] small row = 16 := by
  decide +kernel

/-- The worked examples of the House edition. -/
theorem house_rows :
    rowTotal house [.trick 8, .trick 8, .goat, .trick 2, .spyDrone] = 45 ∧
    rowTotal house [.trick 4, .trick 5, .goat, .wipeout, .trick 11] = 11 ∧
    rowTotal house [.trick 0, .trick 3, .goat, .trick 8, .trick 11] = 41 := by
  decide +kernel

end Sk8.Example
