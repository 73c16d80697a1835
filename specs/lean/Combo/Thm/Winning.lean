import Combo.Thm.Steps

/-! When a round ends, who starts the next, and when the match ends. -/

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
    (other : Nat) : t.score other = s.score other + if other = seat ∧ s.makesChain move then 1 else 0 := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  exact endTurn_score (s := moveCards s seat move) (r.wellFormed.scores ▸ r.wellFormed.seat seat turn :
    seat < s.scores.length) other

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

/-- C9.1: the winner has exactly the rounds to win, and every other seat has fewer. -/
theorem winner_leads {winner : Nat} (r : Reachable s) (over : s.phase = .over winner) :
    s.score winner = s.options.roundsToWin ∧ ∀ other ≠ winner, s.score other < s.options.roundsToWin := by
  refine ⟨(r.scoresAgree winner).2.1 over, fun other _ => ?_⟩
  have := match_over_iff r other
  grind

/-- C9.1, C9.3: a turn ends the match exactly when it makes a chain for a mover who lacked one round, and who wins. -/
theorem match_ends_iff (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t) (winner : Nat) :
    t.phase = .over winner ↔ winner = seat ∧ s.makesChain move ∧ s.score seat + 1 = s.options.roundsToWin := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  simp only [endTurn, winRound, voidRound, nextRound, moveCards, State.makesChain, State.score]
  grind

/-- C3.1 -/
theorem nothing_follows_the_match {winner : Nat} (over : s.phase = .over winner) (action : Action) :
    apply s action = .error "C3.1" := by
  simp [apply, over]

/-- C8.1, C8.6, C8.7: a round goes on unless the turn makes a chain, or is the last idle turn that the limit allows. -/
theorem round_goes_on_iff (r : Reachable s) (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t) :
    (∃ next, t.phase = .turn next) ↔
      ¬s.makesChain move ∧ (move.isPlay ∨ s.options.stallLimit ≠ some (s.idle + 1)) := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  have positive := r.wellFormed.setup.2.2.2.2
  have limit : s.options.stallLimit = some (moveCards s seat move).idle ↔
      ¬move.isPlay ∧ s.options.stallLimit = some (s.idle + 1) := by
    cases move <;> simp only [moveCards, Move.isPlay] <;> grind
  have : (moveCards s seat move).options = s.options ∧ (moveCards s seat move).line = move.onLine s.line := ⟨rfl, rfl⟩
  simp only [endTurn, winRound, voidRound, nextRound, State.makesChain, this, limit]
  repeat' split
  all_goals simp_all <;> grind

/-- C8.3 to C8.5, C8.7, C8.8: the number of the next round, and who has its first turn. -/
theorem next_starter {u : State} {order : List Card} (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t)
    (dealt : apply t (.shuffle order) = .ok u) :
    u.round = s.round + 1 ∧ u.phase = .turn u.starter ∧ u.starter =
      if s.options.nextStarter = .same then s.starter
      else if s.options.nextStarter = .winner ∧ s.makesChain move then seat
      else (s.starter + 1) % s.players := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  obtain ⟨due, _, rfl⟩ := apply_shuffle.1 dealt
  revert due
  simp only [deal, endTurn, winRound, voidRound, nextRound, moveCards, State.makesChain]
  cases s.options.nextStarter <;> simp only [starterAfter, nextSeat] <;> grind

/-- C2.2: the starter and the number of a round stay as they are while it lasts. -/
theorem starter_stays {next : Nat} (h : apply s (.move move) = .ok t) (goes_on : t.phase = .turn next) :
    t.starter = s.starter ∧ t.round = s.round := by
  obtain ⟨_, _, _, rfl⟩ := apply_move.1 h
  rw [(endTurn_goes_on goes_on).2.2.2]
  exact ⟨rfl, rfl⟩

end Combo
