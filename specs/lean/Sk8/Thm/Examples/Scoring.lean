import Sk8.Thm.Examples.Matches
import Sk8.Thm.Winners

/-! # The theorems about the end of a round and of the match, in real matches -/

namespace Sk8

namespace Example

def strict : Options := { printed with dropCompares := .cards, dropNeedsCombo := true }

/-- `p1` calls with no combo, and only the last discard is to come. -/
def bare : List Action := setUp ++ [.drop, .draw, .discard, .draw]

/-- A match of one round of one turn, in which `p2` and `p3` pass the target. -/
def brief : Options := { limited with roundLimit := some 1, target := some 15 }

/-- S9.2, S9.3, S9.5: a drop lands. A tie fails it, and under S9.5 that caller keeps the pair's 10. -/
theorem drops : (after printed (ahead ++ [.discard])).scores = [7, 42, 19] ∧
    (after printed (tie ++ [.discard])).scores = [7, -10, 21] ∧
    (after lenient (tie ++ [.discard])).scores = [7, 0, 21] := by
  decide +kernel

/-- S10.2, S10.5, S10.6: 21 beats 19. If both count as tied, their pairs share the win, unless their cards count. -/
theorem ties : (after brief beforeCall).scores = [7, 21, 19] ∧ (after brief beforeCall).winners = [1] ∧
    (after { brief with allPastTargetTie := true } beforeCall).winners = [1, 2] ∧
    (after { brief with allPastTargetTie := true, tieBreak := .bonusAndCards } beforeCall).winners = [1] := by
  decide +kernel

end Example

open Example

abbrev scores_wait.met :=
  scores_wait (s := after printed (setUp ++ [.draw])) (a := .swap 0) reachable_after accepted (by decide +kernel)

abbrev rivals_score_their_rows.met := rivals_score_their_rows (s := after printed ahead) (a := .discard) (seat := 2)
  reachable_after accepted (by decide +kernel) (by decide +kernel) (by decide +kernel)

abbrev landed_drop_doubles.met := landed_drop_doubles (s := after printed ahead) (a := .discard) (c := 1)
  reachable_after accepted (by decide +kernel) (by decide +kernel) (by decide +kernel) (by decide +kernel)

/-- The caller has a pair, and cards worth 11 against 7 and 9. -/
abbrev landed_drop_doubles.met2 := landed_drop_doubles (s := after strict ahead) (a := .discard) (c := 1)
  reachable_after accepted (by decide +kernel) (by decide +kernel) (by decide +kernel) (by decide +kernel)

abbrev failed_drop_costs_ten.met := failed_drop_costs_ten (s := after lenient tie) (a := .discard) (c := 1)
  reachable_after accepted (by decide +kernel) (by decide +kernel) (.inl ⟨2, by decide +kernel⟩)
abbrev failed_drop_costs_ten.met2 := failed_drop_costs_ten (s := after strict bare) (a := .discard) (c := 0)
  reachable_after accepted (by decide +kernel) (by decide +kernel) (.inr (by decide +kernel))

abbrev next_round_follows.met := next_round_follows (s := after printed ahead) (a := .discard) reachable_after accepted
  (by decide +kernel) (by decide +kernel)
abbrev uncalled_round_ends_at_limit.met := uncalled_round_ends_at_limit (s := after limited (setUp ++ [.draw]))
  (a := .discard) reachable_after accepted (by decide +kernel) (by decide +kernel)
abbrev match_ends_iff.met :=
  match_ends_iff (s := after brief (setUp ++ [.draw])) (a := .discard) reachable_after accepted
abbrev limits_end_the_match.met := limits_end_the_match (s := after brief []) (actions := beforeCall) (turns := 1)
  (rounds := 1) reachable_after rfl rfl played
abbrev nothing_follows_the_match.met := nothing_follows_the_match (s := after brief beforeCall) (by decide +kernel)
abbrev winners_iff.met := winners_iff (s := after { brief with allPastTargetTie := true } beforeCall) reachable_after
abbrev someone_wins.met := someone_wins (s := after brief beforeCall) reachable_after (by decide +kernel)

end Sk8
