import Sk8.Thm.Bound
import Sk8.Thm.Conservation
import Sk8.Thm.Endless
import Sk8.Thm.Examples.Matches
import Sk8.Thm.FinalTurns
import Sk8.Thm.Firing
import Sk8.Thm.Order

/-! # The theorems about the play of a round, in real matches -/

namespace Sk8

open Example

/-- Play begins. -/
def Example.firstTurn := after printed setUp

abbrev cards_conserved.met := cards_conserved (s := firstTurn) reachable_after
abbrev rows_are_full.met := rows_are_full (s := firstTurn) reachable_after (by decide +kernel)
abbrev progress.met := progress (s := firstTurn) reachable_after (by decide +kernel)

/-- Two draws empty the deck, and one card is all there is to reshuffle. -/
def Example.deckRunsOut : List Action := beforeCall ++ [.draw, .discard]

abbrev progress.met2 := progress (s := after printed deckRunsOut) reachable_after (by decide +kernel)
abbrev turn_has_a_deck.met :=
  turn_has_a_deck (s := after printed (deckRunsOut ++ [.shuffle [.trick 1]])) reachable_after (by decide +kernel)

/-- `p1` has drawn. -/
def Example.holding := after printed (setUp ++ [.draw])

abbrev slots_locked.met := slots_locked (s := holding) (a := .swap 0) (seat := 0) (slot := 1) reachable_after
  (by decide +kernel) accepted (by decide +kernel)
abbrev only_the_drop_ends_a_round.met := only_the_drop_ends_a_round (s := holding) (a := .swap 0) reachable_after
  (by decide +kernel) (by decide +kernel) accepted nofun

/-- The first round of a House match for two, with no options, can go on for ever. -/
abbrev round_can_be_endless.met :=
  round_can_be_endless (s := newGame 2 0 {}) (.start (house_is_valid.2 2 (by decide)) (by decide)) rfl rfl nofun

/-- `p1` pushes a Spy Drone out of slot 3. -/
abbrev fires_iff.met := fires_iff (s := holding) (a := .swap 2) accepted
abbrev firing_keeps_the_turn.met :=
  firing_keeps_the_turn (s := holding) (a := .swap 2) (effect := .peek) accepted (by decide +kernel)

/-- `p1` peeks. `p2` takes that Spy Drone, pushes out a Switch Up with it, and switches. -/
def Example.twoFirings : List Action := [.draw, .swap 2, .peek 1 0, .take 2, .switch 0 0 1 0]

abbrev firing_used_at_most_once.met := firing_used_at_most_once (s := firstTurn) (actions := twoFirings)
  (by intro effect; cases effect <;> decide +kernel) played

/-- `p1` has called, and `p2` has pushed out a Switch Up, with which to change the caller's row. -/
def Example.spoiling := after printed (setUp ++ [.drop, .draw, .swap 2])

abbrev effect_ends_the_turn.met :=
  effect_ends_the_turn (s := spoiling) (effect := .switch) (a := .switch 0 0 1 0) (by decide +kernel) accepted
abbrev caller_never_acts.met := caller_never_acts (s := spoiling) (c := 0) reachable_after (by decide +kernel)
abbrev caller_stays.met := caller_stays (s := spoiling) (c := 0) (a := .switch 0 0 1 0) reachable_after
  (by decide +kernel) accepted (by decide +kernel)
abbrev caller_row_frozen.met := caller_row_frozen (s := spoiling) (c := 0) (a := .switch 0 0 1 0) reachable_after
  (by decide +kernel) accepted (by decide +kernel)

/-- `p2` calls; `p3` and `p1` have a turn each, and the round ends. -/
abbrev one_turn_each.met := one_turn_each (s := after printed beforeCall) (actions := finalTurns) (a := .discard)
  reachable_after accepted played (by decide +kernel) accepted (by decide +kernel)

/-- Eight steps can follow a call: the last three are of the next round. -/
abbrev call_ends_round.met := call_ends_round (s := after printed (beforeCall ++ [.drop])) (c := 1)
  (actions := finalTurns ++ .discard :: setUp.take 3) reachable_after (by decide +kernel) played (by decide +kernel)

/-- With a limit of one turn, a run as long as the bound exists. It reaches the third round. -/
abbrev turn_limit_ends_round.met := turn_limit_ends_round (s := after limited []) (limit := 1)
  (actions := beforeCall ++ beforeCall ++ setUp) reachable_after rfl played (by decide +kernel)

abbrev anchor_order.met := anchor_order (s := after printed []) (actions := setUp.take 3) reachable_after rfl played
  (by decide +kernel) (by decide +kernel)
abbrev turn_order.met := turn_order (s := after printed []) (actions := ahead) reachable_after rfl played
  (by decide +kernel) (by decide +kernel)

/-- The deal of the second round. -/
abbrev dealer_order.met := dealer_order (players := 3) (first := 0) (options := limited) (actions := beforeCall)
  (by decide +kernel) (by decide) played

end Sk8
