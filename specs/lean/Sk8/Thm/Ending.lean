import Sk8.Thm.Bound
import Sk8.Thm.Points

/-! # When a round with no caller ends, and when a match ends -/

namespace Sk8

variable {s s' t : State} {a : Action}

theorem endTurn_ended (ended : ¬s.endTurn.InRound s.round) : { s with turns := s.turns + 1 }.roundEnds := by
  obtain ⟨-, h⟩ | ⟨ends, -⟩ := endTurn_cases s
  · exact absurd (h ▸ inRound_of_left rfl (Nat.lt_of_lt_of_le (by decide) (startTurn_left ..))) ended
  · exact ends

/-- S6.5, S6.6: a round with no caller ends only with the turn that reaches the turn limit. -/
theorem uncalled_round_ends_at_limit (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (noCaller : s.caller = none) : s.options.turnLimit = some (s.turns + 1) := by
  have inPlay : s.phase.inPlay :=
    Decidable.byContradiction fun early => ended ((reachable.shape step).setUp_inRound early)
  obtain ⟨pile, rows, rfl⟩ := reachable.ended step ended
  have ends := endTurn_ended (s := { s with pile, rows }) ended
  simp only [State.roundEnds, noCaller, Option.any_eq_true, decide_eq_true_eq] at ends
  obtain ⟨limit, eq, reached⟩ := ends
  exact eq.trans (congrArg _ (Nat.le_antisymm reached ((reachable.inv.playing inPlay).2.limit limit noCaller eq)))

/-- The step that ends a round scores it, and then ends the match or gathers the cards. -/
theorem Reachable.endRound (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round) :
    ∃ t : State, t.round = s.round ∧ t.options = s.options ∧
      (t.scoreRound.matchEnds ∧ s' = { t.scoreRound with phase := .over } ∨
        ¬t.scoreRound.matchEnds ∧ s' = t.scoreRound.nextRound) := by
  obtain ⟨pile, rows, rfl⟩ := reachable.ended step ended
  refine ⟨{ s with pile, rows, turns := s.turns + 1 }, rfl, rfl, ?_⟩
  rw [State.endTurn, if_pos (endTurn_ended (s := { s with pile, rows }) ended)]
  simp only [State.endRound]
  split
  · exact .inl ⟨‹_›, rfl⟩
  · exact .inr ⟨‹_›, rfl⟩

theorem matchEnds_iff (t : State) : t.scoreRound.matchEnds ↔
    (∃ seat < t.players, t.scoreRound.PastTarget seat) ∨
      ∃ limit, t.options.roundLimit = some limit ∧ limit ≤ t.round := by
  simp only [State.matchEnds, Bool.or_eq_true, Option.any_eq_true, decide_eq_true_eq]
  refine or_congr ?_ .rfl
  simp only [State.scoreRound, List.any_map, List.any_eq_true, State.seats, List.mem_range]
  refine exists_congr fun seat => and_congr_right fun lt => ?_
  rw [State.PastTarget, State.score, getD_map_range _ _ lt]
  exact decide_eq_true_iff

/-- S3.1, S10.4: rounds are numbered from 1, and none is past the limit. -/
theorem Reachable.round_le (reachable : Reachable s) :
    1 ≤ s.round ∧ ∀ limit, s.options.roundLimit = some limit → s.round ≤ limit := by
  induction reachable with
  | start valid => exact ⟨Nat.le_refl _, fun _ eq => Nat.pos_of_ne_zero fun zero => valid.2.2.2 (zero ▸ eq)⟩
  | @step s _ s' reachable step ih =>
    rw [(reachable.shape step).frame.2.1]
    by_cases same : s'.InRound s.round
    · rwa [same.1]
    · obtain ⟨t, round, options, ⟨-, rfl⟩ | ⟨goesOn, rfl⟩⟩ := reachable.endRound step same
      · rwa [← round] at ih
      · exact ⟨Nat.le_add_left .., fun limit eq =>
          Nat.lt_of_not_le fun le => goesOn ((matchEnds_iff t).2 (.inr ⟨limit, options ▸ eq, le⟩))⟩

/-- S10.1, S10.2, S10.4: a step ends the match exactly when it ends a round, and either a score has then reached the
target or that round was the last that the limit allows. -/
theorem match_ends_iff (reachable : Reachable s) (step : apply s a = .ok s') :
    s'.phase = .over ↔ ¬s'.InRound s.round ∧
      ((∃ seat < s'.players, s'.PastTarget seat) ∨ s.options.roundLimit = some s.round) := by
  by_cases same : s'.InRound s.round
  · simp [same, same.2]
  · have limit : s.options.roundLimit = some s.round ↔ ∃ limit, s.options.roundLimit = some limit ∧ limit ≤ s.round :=
      ⟨fun eq => ⟨_, eq, Nat.le_refl _⟩, fun ⟨_, eq, le⟩ => Nat.le_antisymm le (reachable.round_le.2 _ eq) ▸ eq⟩
    rw [and_iff_right same, limit]
    obtain ⟨t, round, options, ⟨ends, rfl⟩ | ⟨goesOn, rfl⟩⟩ := reachable.endRound step same <;> rw [← round, ← options]
    · exact iff_of_true rfl ((matchEnds_iff t).1 ends)
    · exact iff_of_false nofun (mt (matchEnds_iff t).2 goesOn)

/-- S3.1, S10.2: a round that does not end the match is followed by the deal of the next, from a bare table. -/
theorem next_round_follows (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (goesOn : s'.phase ≠ .over) : s'.phase = .deal ∧ s'.round = s.round + 1 ∧ s'.caller = none ∧ s'.cards = [] := by
  obtain ⟨t, round, -, ⟨-, rfl⟩ | ⟨-, rfl⟩⟩ := reachable.endRound step ended
  · exact absurd rfl goesOn
  · exact ⟨rfl, congrArg (· + 1) round, rfl, by simp [State.cards, State.nextRound, newGame, Phase.held]⟩

theorem run_append {first rest : List Action} : run s (first ++ rest) = (run s first).bind (run · rest) := by
  induction first generalizing s with
  | nil => rfl
  | cons a first ih => simp [run, ih, Option.bind_assoc]

theorem Reachable.run_setUp {actions} (reachable : Reachable s) (played : Sk8.run s actions = some t) :
    t.players = s.players ∧ t.options = s.options := by
  induction actions generalizing s with
  | nil => cases played; exact ⟨rfl, rfl⟩
  | cons a rest ih =>
    obtain ⟨next, step, played⟩ := run_cons.1 played
    obtain ⟨players, options, -⟩ := (reachable.shape step).frame
    exact players ▸ options ▸ ih (reachable.step step) played

/-- Each stretch as long as the longest round moves the match on by a round. -/
theorem rounds_pass {actions turns} (rounds : Nat) (reachable : Reachable s)
    (limited : s.options.turnLimit = some turns) (played : run s actions = some s')
    (long : rounds * (4 * turns + 5 * s.players - 3) < actions.length) : s.round + rounds ≤ s'.round := by
  induction rounds generalizing s actions with
  | zero => exact (reachable.run_frame played).1
  | succ rounds ih =>
    rw [Nat.succ_mul] at long
    rw [← actions.take_append_drop (4 * turns + 5 * s.players - 3), run_append] at played
    obtain ⟨t, first, rest⟩ := Option.bind_eq_some_iff.1 played
    obtain ⟨players, options⟩ := reachable.run_setUp first
    have ended := turn_limit_ends_round reachable limited first (by rw [List.length_take]; omega)
    have later := ih (reachable.run first) (options ▸ limited) rest (by rw [players, List.length_drop]; omega)
    have notOver : t.phase ≠ .over := by
      rw [List.drop_eq_getElem_cons (by omega)] at rest
      exact (run_cons.1 rest).elim fun _ h => not_over_of_apply h.1
    have := (reachable.run_frame first).1
    have : t.round ≠ s.round := fun same => ended ⟨same, notOver⟩
    omega

/-- S6.6, S10.4: with both limits, no run is longer than `rounds * (4 * turns + 5 * players - 3)` steps. By `progress`,
a run that can go no further has ended the match. -/
theorem limits_end_the_match {actions turns rounds} (reachable : Reachable s)
    (turnLimit : s.options.turnLimit = some turns) (roundLimit : s.options.roundLimit = some rounds)
    (played : run s actions = some s') : actions.length ≤ rounds * (4 * turns + 5 * s.players - 3) :=
  Nat.le_of_not_lt fun long => by
    have := rounds_pass rounds reachable turnLimit played long
    have := (reachable.run played).round_le.2 rounds ((reachable.run_setUp played).2 ▸ roundLimit)
    have := reachable.round_le.1
    omega

end Sk8
