import Combo.Thm.Steps

/-! Chains end rounds, and rounds end the match. -/

namespace Combo

variable {s t : State} {seat : Nat} {move : Move} {chain : Chain}

/-- C7.1: the search misses no chain. -/
theorem findChain_none_iff {crossLanes : Bool} {line : List Card} :
    findChain crossLanes line = none ↔ ∀ chain, isChain crossLanes line chain = false := by
  simp only [findChain, List.find?_eq_none, Bool.not_eq_true]
  refine ⟨fun h chain => ?_, fun h chain _ => h chain⟩
  by_cases inside : chain.start < line.length
  · refine h chain (List.mem_flatMap.2 ⟨chain.start, by simpa, List.mem_map.2 ⟨chain.symbol, ?_, rfl⟩⟩)
    cases chain.symbol <;> decide
  · simp [isChain, List.drop_eq_nil_of_le (Nat.le_of_not_lt inside)]

/-- C8.1: whenever someone is to move, the line holds no chain. -/
theorem no_chain_between_turns (r : Reachable s) (turn : s.phase = .turn seat) :
    ∀ chain, isChain s.options.chainsCrossLanes s.line chain = false := by
  apply findChain_none_iff.1
  cases r with
  | start => simp [newGame] at turn
  | @step s action _ r h =>
    cases action with
    | shuffle order =>
      obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
      simp [deal, r.wellFormed.gathered due, findChain]
    | move move =>
      obtain ⟨_, _, _, rfl⟩ := apply_move.1 h
      have ⟨quiet, _, _, same⟩ := endTurn_goes_on turn
      rwa [same]

theorem endTurn_score (inside : seat < s.scores.length) (other : Nat) :
    (endTurn s seat).score other =
      s.score other + if other = seat ∧ (findChain s.options.chainsCrossLanes s.line).isSome then 1 else 0 := by
  simp only [endTurn, winRound, voidRound, nextRound]
  repeat' split
  all_goals grind [State.score]

/-- C8.1, C8.2: a turn that leaves a chain scores its mover one round. No turn changes a score in any other way. -/
theorem chain_scores_one (r : Reachable s) (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t)
    (other : Nat) : t.score other = s.score other +
      if other = seat ∧ (findChain s.options.chainsCrossLanes (move.onLine s.line)).isSome then 1 else 0 := by
  obtain ⟨mover, same, _, rfl⟩ := apply_move.1 h
  obtain rfl : mover = seat := by simpa [same] using turn
  exact endTurn_score (s := moveCards s mover move) (r.wellFormed.scores ▸ r.wellFormed.seat mover turn :
    mover < s.scores.length) other

def ScoresAgree (s : State) : Prop :=
  ∀ seat, s.score seat ≤ s.options.roundsToWin ∧ (s.phase = .over seat ↔ s.score seat = s.options.roundsToWin)

theorem ScoresAgree.endTurn (agree : ScoresAgree s) (w : WellFormed s) (turn : s.phase = .turn seat) :
    ScoresAgree (endTurn s seat) := by
  intro other
  have := agree other
  have := agree seat
  rw [endTurn_score (w.scores ▸ w.seat seat turn)]
  simp only [Combo.endTurn, winRound, voidRound, nextRound]
  grind

theorem Reachable.scoresAgree (r : Reachable s) : ScoresAgree s := by
  induction r with
  | start valid => grind [ScoresAgree, newGame, State.score, ValidSetup]
  | @step s action t r h ih =>
    cases action with
    | shuffle order =>
      obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
      simpa [ScoresAgree, deal, State.score, due] using ih
    | move move =>
      obtain ⟨seat, turn, _, rfl⟩ := apply_move.1 h
      exact ScoresAgree.endTurn (s := moveCards s seat move) ih (r.wellFormed.moveCards turn) turn

/-- C9.1, C9.3: the match is over, and won by this seat, exactly when this seat has the rounds to win. -/
theorem match_over_iff (r : Reachable s) (seat : Nat) :
    s.phase = .over seat ↔ s.options.roundsToWin ≤ s.score seat := by
  have := r.scoresAgree seat
  grind

end Combo
