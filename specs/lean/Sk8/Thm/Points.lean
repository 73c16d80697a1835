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

/-- `t` holds the rows of `s` as they were scored. -/
structure Scored (s t : State) : Prop where
  players : t.players = s.players
  options : t.options = s.options
  rows : t.latestRows = s.rows

theorem shown_getD {seat} (lt : seat < s.players) :
    s.shown.getD seat [] = shownReading s.options.edition (s.row seat) :=
  getD_map_range _ _ lt

theorem Scored.total {seat} (h : Scored s s') (lt : seat < s.players) :
    s.total s.shown seat = s'.worth seat ∧ (s.shown.getD seat []).bonus = s'.bonus seat := by
  rw [State.total, shown_getD lt, State.worth, State.bonus, h.options, h.rows]
  exact ⟨rfl, rfl⟩

theorem Scored.lands {seat} (h : Scored s s') (lt : seat < s.players) : s.lands s.shown seat ↔ s'.Lands seat := by
  have compared {other} (lt : other < s.players) : s.compared s.shown other = s'.strength other := by
    rw [State.compared, State.strength, h.options, (h.total lt).1, (h.total lt).2]
    cases s.options.dropCompares <;> rfl
  rw [State.lands, (h.total lt).2]
  simp +contextual [State.Lands, State.seats, compared, lt, h.players, h.options, Decidable.or_iff_not_imp_left]

theorem scored_endTurn (s : State) : Scored s s.endTurn :=
  ⟨(endTurn_frame s).1, (endTurn_frame s).2.1, latestRows_endTurn s⟩

/-- A round ends only with a turn, and not with the call. -/
theorem Reachable.ended (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round) :
    ∃ pile rows, s' = { s with pile, rows }.endTurn := by
  cases reachable.shape step with
  | deal | reshuffle | draw | fire => exact absurd ⟨rfl, nofun⟩ ended
  | anchor phase => exact absurd ((reachable.shape step).setUp_inRound (by simp [phase, Phase.inPlay])) ended
  | drop =>
    obtain ⟨round, -, -, left⟩ := reachable.after_drop step
    exact absurd (inRound_of_left round (by omega)) ended
  | finish => exact ⟨_, _, rfl⟩

theorem score_of_ended (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    {seat} (lt : seat < s.players) :
    s'.score seat = s.score seat +
      if s.caller ≠ some seat then s'.worth seat
      else if s'.Lands seat then 2 * s'.worth seat
      else if s.options.failedDropKeepsBonus then s'.bonus seat - 10
      else -10 := by
  obtain ⟨pile, rows, rfl⟩ := reachable.ended step ended
  have scored := scored_endTurn { s with pile, rows }
  rw [State.score, scores_endTurn, if_neg ended]
  simp only [State.scoreRound, State.seats, getD_map_range _ _ lt, State.points, scored.lands lt, scored.total lt]
  rfl

theorem caller_lt (reachable : Reachable s) (step : apply s a = .ok s') (called : s.caller = some c) : c < s.players :=
  ((reachable.inv.playing (reachable.inv.inPlay_of_called called (not_over_of_apply step))).2.caller c called).1

/-- S9.1: whoever did not call adds the total of their row, whether the drop landed, failed or was never called. -/
theorem rivals_score_their_rows (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    {seat} (seated : seat < s.players) (rival : s.caller ≠ some seat) :
    s'.score seat = s.score seat + s'.worth seat := by
  rw [score_of_ended reachable step ended seated, if_pos rival]

/-- S9.2, S9.4, S9.6, S9.7: a caller strictly above every rival, with a bonus if one is needed, adds twice the total. -/
theorem landed_drop_doubles (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (called : s.caller = some c) (above : ∀ rival < s'.players, rival ≠ c → s'.strength rival < s'.strength c)
    (combo : s'.options.dropNeedsCombo → s'.bonus c ≠ 0) :
    s'.score c = s.score c + 2 * s'.worth c := by
  rw [score_of_ended reachable step ended (caller_lt reachable step called), if_neg (not_not_intro called),
    if_pos ⟨fun rival mem => above rival (List.mem_range.1 mem), combo⟩]

/-- S9.3 to S9.7: a caller whom one rival equals or beats, or who lacks a bonus that is needed, loses 10, and adds the
bonus only under S9.5. -/
theorem failed_drop_costs_ten (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round)
    (called : s.caller = some c)
    (failed : (∃ rival < s'.players, rival ≠ c ∧ s'.strength c ≤ s'.strength rival) ∨
      s'.options.dropNeedsCombo ∧ s'.bonus c = 0) :
    s'.score c = s.score c - 10 + if s.options.failedDropKeepsBonus then s'.bonus c else 0 := by
  rw [score_of_ended reachable step ended (caller_lt reachable step called), if_neg (not_not_intro called),
    if_neg (by grind [State.Lands, State.seats])]
  split <;> omega

end Sk8
