import Sk8.Thm.Slots

/-! # Doubling, the penalty, and the rivals' points

`s'` is the state after the action that ends a round, and `s'.worth seat` the total of that seat's row as it then lay.
-/

namespace Sk8

variable {s s' : State} {a : Action} {c : Nat}

theorem scores_endTurn (s : State) :
    s.endTurn.scores = if s.endTurn.InRound s.round then s.scores else s.scoreRound.scores := by
  obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases s <;> rw [h]
  · exact (if_pos (inRound_of_left rfl (Nat.lt_of_lt_of_le (by decide) (startTurn_left ..)))).symm
  · exact (if_neg fun same => same.2 rfl).symm
  · exact (if_neg fun same => Nat.succ_ne_self _ same.1).symm

/-- S10.1: scores change only when a round ends. -/
theorem scores_wait (reachable : Reachable s) (step : apply s a = .ok s') (same : s'.InRound s.round) :
    s'.scores = s.scores := by
  cases reachable.shape step with
  | anchor => unfold State.anchor; split <;> rfl
  | finish | drop => exact (scores_endTurn _).trans (if_pos same)
  | _ => rfl

/-- The points of a seat, in terms of the totals and the bonus of the rows. -/
theorem points_eq {seat} (lt : seat < s.players) :
    s.points s.shown seat =
      let total other := rowTotal s.options.edition (s.row other)
      if s.caller ≠ some seat then total seat
      else if ∀ rival < s.players, rival ≠ seat → total rival < total seat then 2 * total seat
      else if s.options.failedDropKeepsBonus then rowBonus s.options.edition (s.row seat) - 10 else -10 := by
  have shown {other} (lt : other < s.players) : s.shown.getD other [] = shownReading s.options.edition (s.row other) :=
    getD_map_range _ _ lt
  have total {other} (lt : other < s.players) : s.total s.shown other = rowTotal s.options.edition (s.row other) := by
    rw [State.total, shown lt, rowTotal]
  have beats : s.beatsAll s.shown seat ↔ ∀ rival < s.players, rival ≠ seat →
      rowTotal s.options.edition (s.row rival) < rowTotal s.options.edition (s.row seat) := by
    simp +contextual [State.beatsAll, State.seats, total, lt, Decidable.or_iff_not_imp_left]
  simp only [State.points, beats, total lt, shown lt, rowBonus]

theorem score_of_ended (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    {seat} (lt : seat < s.players) :
    s'.score seat = s.score seat +
      if s.caller ≠ some seat then s'.worth seat
      else if ∀ rival < s.players, rival ≠ seat → s'.worth rival < s'.worth seat then 2 * s'.worth seat
      else if s.options.failedDropKeepsBonus then rowBonus s.options.edition (s'.latestRows.getD seat []) - 10
      else -10 := by
  simp only [State.worth, (reachable.shape step).frame.2.1]
  cases reachable.shape step with
  | deal | reshuffle | draw | fire => exact absurd ⟨rfl, nofun⟩ ended
  | anchor phase => exact absurd ((reachable.shape step).setUp_inRound (by simp [phase, Phase.inPlay])) ended
  | drop =>
    obtain ⟨round, -, -, left⟩ := reachable.after_drop step
    exact absurd (inRound_of_left round (by omega)) ended
  | finish =>
    rw [State.score, scores_endTurn, if_neg ended]
    simp only [latestRows_endTurn, State.scoreRound, State.seats, getD_map_range _ _ lt]
    exact congrArg _ (points_eq lt)

theorem caller_lt (reachable : Reachable s) (step : apply s a = .ok s') (called : s.caller = some c) : c < s.players :=
  ((reachable.inv.playing (reachable.inv.inPlay_of_called called (not_over_of_apply step))).2.caller c called).1

/-- S9.1: whoever did not call adds the total of their row, whether the drop landed, failed or was never called. -/
theorem rivals_score_their_rows (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    {seat} (seated : seat < s.players) (rival : s.caller ≠ some seat) :
    s'.score seat = s.score seat + s'.worth seat := by
  rw [score_of_ended reachable step ended seated, if_pos rival]

/-- S9.2, S9.4: a caller strictly above every rival adds twice the total. -/
theorem landed_drop_doubles (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (called : s.caller = some c) (above : ∀ rival < s.players, rival ≠ c → s'.worth rival < s'.worth c) :
    s'.score c = s.score c + 2 * s'.worth c := by
  rw [score_of_ended reachable step ended (caller_lt reachable step called), if_neg (not_not_intro called),
    if_pos above]

/-- S9.3 to S9.5: a caller whom one rival equals or beats loses 10, and adds the bonus only under that option. -/
theorem failed_drop_costs_ten (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (called : s.caller = some c) (matched : ∃ rival < s.players, rival ≠ c ∧ s'.worth c ≤ s'.worth rival) :
    s'.score c = s.score c - 10 +
      if s.options.failedDropKeepsBonus then rowBonus s.options.edition (s'.latestRows.getD c []) else 0 := by
  rw [score_of_ended reachable step ended (caller_lt reachable step called), if_neg (not_not_intro called),
    if_neg (by grind)]
  split <;> omega

end Sk8
