import Combo.Thm.Turns

/-! With a stall limit every round ends (C8.7). -/

namespace Combo

variable {s : State} {n seat limit : Nat}

/-- The first turns, then at most `limit` turns for each card still in a hand, then `limit` more. -/
def roundBound (players limit : Nat) : Nat := players + (dealt players - players + 1) * limit

theorem aside_length (a : AfterTurns n s) (turn : s.phase = .turn seat) : s.aside.length = 18 - dealt s.players := by
  induction a generalizing seat with
  | deal _ h =>
    obtain ⟨_, perm, rfl⟩ := apply_shuffle.1 h
    simp only [deal, List.length_drop, perm.length_eq]
    rfl
  | turn _ h ih =>
    obtain ⟨_, before, _, _, _, rfl⟩ := move_goes_on h turn
    exact ih before

theorem line_le_dealt (a : AfterTurns n s) (turn : s.phase = .turn seat) : s.line.length ≤ dealt s.players := by
  have all : s.cards.length = 18 := (cards_conserved a.reachable).length_eq
  have := aside_length a turn
  simp only [State.cards, List.length_append, List.length_map] at all
  omega

theorem turns_so_far (a : AfterTurns n s) (turn : s.phase = .turn seat) (limited : s.options.stallLimit = some limit) :
    s.idle < limit ∧ n ≤ s.players + (s.line.length - s.players) * limit + s.idle := by
  have positive : limit ≠ 0 := fun zero => a.reachable.wellFormed.setup.2.2.2.2 (zero ▸ limited)
  induction a generalizing seat with
  | deal r h =>
    obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
    simp [deal, r.wellFormed.gathered due]
    omega
  | @turn n s move _ a h ih =>
    obtain ⟨_, before, _, _, under, rfl⟩ := move_goes_on h turn
    have limited : s.options.stallLimit = some limit := limited
    have ⟨_, _⟩ := ih before limited
    have := line_length a before
    simp only [moveCards, length_onLine, limited] at under ⊢
    cases move with
    | play =>
      simp only [Move.isPlay, if_true]
      by_cases first : s.line.length < s.players
      · omega
      · rw [Nat.sub_add_comm (by omega), Nat.add_mul]
        omega
    | _ => simp [Move.isPlay] at under ⊢; omega

theorem running_lt_bound (a : AfterTurns n s) (turn : s.phase = .turn seat)
    (limited : s.options.stallLimit = some limit) : n < roundBound s.players limit := by
  have ⟨_, _⟩ := turns_so_far a turn limited
  have := Nat.mul_le_mul_right limit (Nat.sub_le_sub_right (line_le_dealt a turn) s.players)
  rw [roundBound, Nat.add_mul]
  omega

theorem endTurn_setup : (endTurn s seat).players = s.players ∧ (endTurn s seat).options = s.options := by
  grind [endTurn, winRound, voidRound, nextRound]

/-- C8.7: with a stall limit, no round has more than `roundBound` turns. -/
theorem round_bounded (a : AfterTurns n s) (limited : s.options.stallLimit = some limit) :
    n ≤ roundBound s.players limit := by
  cases a with
  | deal => omega
  | turn a h =>
    obtain ⟨_, before, _, rfl⟩ := apply_move.1 h
    rw [endTurn_setup.2] at limited
    rw [endTurn_setup.1]
    exact (running_lt_bound a before limited :)

end Combo
