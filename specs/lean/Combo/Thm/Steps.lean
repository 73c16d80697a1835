import Combo.Spec.Reachable

/-! Lemmas: the ways in which `apply` can succeed, and the book-keeping that every reachable state has right. -/

namespace Combo

variable {s t : State} {seat : Nat} {move : Move} {order : List Card}

theorem apply_shuffle : apply s (.shuffle order) = .ok t ↔
    s.phase = .shuffle ∧ (order.map Card.upright).Perm deck ∧ t = deal s (order.map Card.upright) := by
  unfold apply
  cases s.phase <;> simp [List.isPerm_iff]
  split <;> simp [*, eq_comm]

theorem apply_move : apply s (.move move) = .ok t ↔
    ∃ seat, s.phase = .turn seat ∧ moveRefusal s seat move = none ∧ t = endTurn (moveCards s seat move) seat := by
  unfold apply
  cases s.phase <;> simp
  split <;> simp [*, eq_comm]

theorem apply_turn (turn : s.phase = .turn seat) : apply s (.move move) = .ok t ↔
    moveRefusal s seat move = none ∧ t = endTurn (moveCards s seat move) seat := by
  simp [apply_move, turn]

theorem run_cons {action : Action} {rest : List Action} :
    run s (action :: rest) = some t ↔ ∃ next, apply s action = .ok next ∧ run next rest = some t := by
  cases accepted : apply s action <;> simp [run, accepted, Except.toOption]

theorem hand_after_play {card : Card} {side : End} (other : Nat) :
    (moveCards s seat (.play card side)).hand other =
      if other = seat then (s.hand seat).erase card.upright else s.hand other := by
  grind [moveCards, State.hand]

/-- A turn that leaves the round running made no chain, stayed under the limit, and passed to the next seat. -/
theorem endTurn_goes_on {next : Nat} (h : (endTurn s seat).phase = .turn next) :
    findChain s.options.chainsCrossLanes s.line = none ∧ s.options.stallLimit ≠ some s.idle ∧
    next = nextSeat s.players seat ∧ endTurn s seat = { s with phase := .turn next } := by
  grind [endTurn, winRound, voidRound, nextRound]

structure WellFormed (s : State) : Prop where
  setup : ValidSetup s.players s.starter s.options
  hands : s.hands.length = s.players
  scores : s.scores.length = s.players
  seat : ∀ seat, s.phase = .turn seat → seat < s.players
  gathered : s.phase = .shuffle → s.line = [] ∧ s.idle = 0

theorem nextSeat_lt {players : Nat} (h : 2 ≤ players) (seat : Nat) : nextSeat players seat < players :=
  Nat.mod_lt _ (by omega)

theorem length_dealFrom {players : Nat} {hands : List (List Card)} :
    (dealFrom players seat hands order).length = hands.length := by
  induction order generalizing seat hands <;> simp [dealFrom, *]

theorem WellFormed.moveCards (w : WellFormed s) (h : s.phase = .turn seat) : WellFormed (moveCards s seat move) :=
  ⟨w.setup, by cases move <;> simp [Combo.moveCards, w.hands], w.scores, w.seat, by simp [Combo.moveCards, h]⟩

theorem WellFormed.endTurn (w : WellFormed s) (h : s.phase = .turn seat) : WellFormed (endTurn s seat) := by
  have next (winner) : winner = none ∨ winner = some seat →
      starterAfter s.options.nextStarter s.players s.starter winner < s.players := by
    have := And.intro (nextSeat_lt w.setup.1 s.starter) (And.intro w.setup.2.2.1 (w.seat seat h))
    unfold starterAfter; grind
  have := nextSeat_lt w.setup.1
  have ⟨setup, hands, scores, seats, _⟩ := w
  have := seats seat h
  unfold ValidSetup at setup
  simp only [Combo.endTurn, winRound, voidRound, nextRound]
  repeat' split
  all_goals constructor <;> grind [ValidSetup]

theorem Reachable.wellFormed (r : Reachable s) : WellFormed s := by
  induction r with
  | start valid => exact ⟨valid, by simp [newGame], by simp [newGame], by simp [newGame], by simp [newGame]⟩
  | @step s action t _ h w =>
    cases action with
    | shuffle order =>
      obtain ⟨_, _, rfl⟩ := apply_shuffle.1 h
      exact ⟨w.setup, by simp [deal, length_dealFrom], w.scores, by simp [deal, w.setup.2.2.1], by simp [deal]⟩
    | move move =>
      obtain ⟨seat, turn, _, rfl⟩ := apply_move.1 h
      exact (w.moveCards turn).endTurn turn

theorem WellFormed.players (w : WellFormed s) : s.players = 2 ∨ s.players = 3 ∨ s.players = 4 ∨ s.players = 5 := by
  have := w.setup.1
  have := w.setup.2.1
  omega

theorem AfterTurns.reachable {n : Nat} (a : AfterTurns n s) : Reachable s := by
  induction a with
  | deal r h => exact r.step h
  | turn _ h r => exact r.step h

/-- What is proved about `AfterTurns` holds of every reachable state in which someone is to move. -/
theorem Reachable.afterTurns (r : Reachable s) (turn : s.phase = .turn seat) : ∃ n, AfterTurns n s := by
  induction r generalizing seat with
  | start => simp [newGame] at turn
  | @step s action t r h ih =>
    cases action with
    | shuffle order => exact ⟨0, .deal r h⟩
    | move move =>
      have ⟨_, before, _⟩ := apply_move.1 h
      have ⟨n, a⟩ := ih before
      exact ⟨n + 1, a.turn h⟩

end Combo
