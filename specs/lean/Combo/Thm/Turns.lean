import Combo.Thm.Legal

/-! The order of turns, first turns, and progress. -/

namespace Combo

variable {s t : State} {n seat : Nat} {move : Move}

theorem length_onLine (line : List Card) :
    (move.onLine line).length = line.length + if move.isPlay then 1 else 0 := by
  cases move with
  | play card side => cases side <;> simp [Move.onLine, Move.isPlay]
  | rotate => simp [Move.onLine, Move.isPlay]
  | switch first second => simp [(switch_perm line first second).length_eq, Move.isPlay]

theorem isPlay_of_short (ok : moveRefusal s seat move = none) (short : s.line.length < s.players) : move.isPlay := by
  cases move <;> simp_all [moveRefusal, State.isFirstTurn, Move.isPlay]

/-- A turn after which the round goes on. -/
theorem move_goes_on {next : Nat} (h : apply s (.move move) = .ok t) (turn : t.phase = .turn next) :
    ∃ seat, s.phase = .turn seat ∧ moveRefusal s seat move = none ∧ next = nextSeat s.players seat ∧
      s.options.stallLimit ≠ some (moveCards s seat move).idle ∧
      t = { moveCards s seat move with phase := .turn next } := by
  obtain ⟨seat, before, ok, rfl⟩ := apply_move.1 h
  have ⟨_, limit, passed, same⟩ := endTurn_goes_on turn
  exact ⟨seat, before, ok, passed, limit, same⟩

/-- C3.4: turns pass clockwise from the starter. -/
theorem turn_order (a : AfterTurns n s) (turn : s.phase = .turn seat) : seat = (s.starter + n) % s.players := by
  induction a generalizing seat with
  | deal r h =>
    obtain ⟨_, _, rfl⟩ := apply_shuffle.1 h
    simp only [deal, Phase.turn.injEq] at turn ⊢
    rw [← turn, Nat.add_zero, Nat.mod_eq_of_lt r.wellFormed.setup.2.2.1]
  | turn _ h ih =>
    obtain ⟨_, before, _, rfl, _, rfl⟩ := move_goes_on h turn
    simp [ih before, nextSeat, moveCards, Nat.add_assoc]

theorem line_length (a : AfterTurns n s) (turn : s.phase = .turn seat) :
    min s.line.length s.players = min n s.players := by
  induction a generalizing seat with
  | deal r h =>
    obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
    simp [deal, r.wellFormed.gathered due]
  | turn _ h ih =>
    obtain ⟨_, before, ok, _, _, rfl⟩ := move_goes_on h turn
    have := ih before
    have := isPlay_of_short ok
    simp only [moveCards, length_onLine]
    grind

/-- C3.6: the line is shorter than the table exactly while some player has yet to take a turn in this round. -/
theorem first_turn_iff (a : AfterTurns n s) (turn : s.phase = .turn seat) : s.isFirstTurn ↔ n < s.players := by
  have := line_length a turn
  simp only [State.isFirstTurn, decide_eq_true_eq]
  omega

/-- C3.5: each player's first turn of a round is a play. -/
theorem first_turns_only_play (a : AfterTurns n s) (first : n < s.players) (h : apply s (.move move) = .ok t) :
    ∃ card side, move = .play card side := by
  have ⟨seat, turn, ok, _⟩ := apply_move.1 h
  have := (first_turn_iff a turn).2 first
  cases move <;> simp_all [moveRefusal]

theorem dealFrom_keeps {players other : Nat} {hands : List (List Card)} (order : List Card)
    (h : hands.getD other [] ≠ []) : (dealFrom players seat hands order).getD other [] ≠ [] := by
  induction order generalizing seat hands with
  | nil => exact h
  | cons top rest ih =>
    apply ih
    simp only [List.getD_eq_getElem?_getD, List.getElem?_set] at h ⊢
    repeat' split
    all_goals simp_all

theorem dealFrom_gives {players k : Nat} {hands : List (List Card)} {order : List Card} (two : 2 ≤ players)
    (size : hands.length = players) (h : seat < players) (enough : k < order.length) :
    (dealFrom players seat hands order).getD ((seat + k) % players) [] ≠ [] := by
  induction order generalizing seat hands k with
  | nil => simp at enough
  | cons top rest ih =>
    cases k with
    | zero => exact dealFrom_keeps rest (by simp [Nat.mod_eq_of_lt h, size, h])
    | succ k =>
      have : (seat + (k + 1)) % players = (nextSeat players seat + k) % players := by
        simp [nextSeat, Nat.add_assoc, Nat.add_comm 1 k]
      rw [this]
      exact ih (by simpa using size) (nextSeat_lt two _) (by simpa using enough)

/-- Whoever has yet to take a first turn holds a card. -/
theorem waiting_hands (a : AfterTurns n s) (turn : s.phase = .turn seat) {k : Nat} (later : n ≤ k)
    (first : k < s.players) : s.hand ((s.starter + k) % s.players) ≠ [] := by
  induction a generalizing seat with
  | @deal s order _ r h =>
    obtain ⟨_, perm, rfl⟩ := apply_shuffle.1 h
    have w := r.wellFormed
    have size : order.length = 18 := by simpa [deck] using perm.length_eq
    refine dealFrom_gives w.setup.1 (by simp) w.setup.2.2.1 ?_
    simp only [deal] at first
    rcases w.players with p | p | p | p <;> simp [p, dealt, handSize] <;> omega
  | @turn n s move _ a h ih =>
    obtain ⟨mover, before, _, _, _, rfl⟩ := move_goes_on h turn
    have held := ih before (by omega) first
    have other : mover ≠ (s.starter + k) % s.players := by
      rw [turn_order a before]
      simp only [moveCards] at first
      rcases a.reachable.wellFormed.players with p | p | p | p <;> rw [p] <;> omega
    cases move <;> simpa [State.hand, moveCards, other] using held

/-- C3.2, C3.7: a match that is not over accepts a shuffle, or else lists a move and accepts it. -/
theorem progress (r : Reachable s) (running : ∀ winner, s.phase ≠ .over winner) :
    (∃ t, apply s (.shuffle deck) = .ok t) ∨ ∃ move ∈ legal s, ∃ t, apply s (.move move) = .ok t := by
  cases turn : s.phase with
  | over winner => exact absurd turn (running winner)
  | shuffle => exact .inl (accepts_shuffle_iff.2 ⟨turn, by decide⟩)
  | turn seat =>
    suffices ∃ move, moveRefusal s seat move = none by
      have ⟨move, ok⟩ := this
      have listed := (mem_legal r turn).2 ok
      exact .inr ⟨move, listed, (accepts_move_iff r).2 listed⟩
    by_cases first : s.isFirstTurn
    · have ⟨n, a⟩ := r.afterTurns turn
      have some := waiting_hands a turn (Nat.le_refl n) ((first_turn_iff a turn).1 first)
      rw [← turn_order a turn] at some
      have ⟨card, held⟩ := List.exists_mem_of_ne_nil _ some
      exact ⟨.play card .left, by simp [moveRefusal, upright_of_deck card (hand_in_deck r held), held]⟩
    · have := r.wellFormed.setup.1
      exact ⟨.switch 0 1, by grind [moveRefusal, State.isFirstTurn]⟩

end Combo
