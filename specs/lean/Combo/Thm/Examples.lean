import Combo.Thm.Bound
import Combo.Thm.Endless
import Combo.Thm.Winning

/-! The premises of each theorem can be met. Each example is a match that Lean's kernel plays through. -/

namespace Combo

theorem AfterTurns.run {n : Nat} {s t : State} {moves : List Move} (a : AfterTurns n s)
    (h : run s (moves.map .move) = some t) : AfterTurns (n + moves.length) t := by
  induction moves generalizing n s with
  | nil => exact Option.some.inj h ▸ a
  | cons move rest ih =>
    cases accepted : apply s (.move move) <;> simp [Combo.run, accepted, Except.toOption] at h
    simpa [Nat.add_assoc, Nat.add_comm 1] using ih (a.turn accepted) h

/-- Deal the deck unshuffled, make the moves, and look at the state that they lead to. -/
theorem witness {n : Nat} {shown : State → Prop} [DecidablePred shown]
    (players : Nat) (options : Options) (moves : List Move)
    (h : ValidSetup players 0 options ∧ moves.length = n ∧
      (run (deal (newGame players 0 options) deck) (moves.map .move)).any (shown ·) := by decide +kernel) :
    ∃ s, AfterTurns n s ∧ shown s := by
  have ⟨s, played, holds⟩ := (Option.any_eq_true _ _).1 h.2.2
  have dealt : AfterTurns 0 (deal (newGame players 0 options) deck) :=
    .deal (order := deck) (.start h.1) (apply_shuffle.2 ⟨rfl, by decide, rfl⟩)
  exact ⟨s, by simpa [h.2.1] using dealt.run played, by simpa using holds⟩

def playAll (cards : List Card) : List Move := cards.map (.play · .right)

/-- For `endless_as_printed`, and the shuffle that is due in `progress` and `accepts_shuffle_iff`. -/
theorem example_printed_game : ∃ s, Reachable s ∧ ValidSetup s.players s.starter s.options ∧
    s.options.stallLimit = none ∧ s.phase = .shuffle :=
  ⟨newGame 3 1 {}, .start (by decide), by decide⟩

/-- For `first_turns_only_play`: the last first turn of five players, with cards in the line, in hands and aside. -/
theorem example_first_turn : ∃ s, AfterTurns 4 s ∧ s.players = 5 ∧ s.phase = .turn 4 ∧ s.aside.length = 3 ∧
    (apply s (.move (.play (.double .S .C) .left))).isOk :=
  witness 5 {} (playAll (deck.take 4))

/-- For `progress` and `no_chain_between_turns`: all 18 cards are down, and the mover has an empty hand. -/
theorem example_full_line : ∃ s, AfterTurns 18 s ∧ s.phase = .turn 0 ∧ s.line.length = 18 ∧ s.hand 0 = [] :=
  witness 2 {} (playAll deck)

/-- For `match_over_iff` and `chain_scores_one`: `HC HS HT HD H` wins a match of one round. -/
theorem example_match_won : ∃ s, AfterTurns 5 s ∧ s.phase = .over 0 ∧ s.scores = [1, 0] :=
  witness 2 { roundsToWin := 1 } (playAll (deck.take 4 ++ [.single .H]))

/-- For `round_bounded`: a round that takes exactly as many turns as the bound allows. -/
theorem example_bound_reached : ∃ s, AfterTurns (roundBound 2 3) s ∧ s.players = 2 ∧ s.options.stallLimit = some 3 :=
  let wait : List Move := [.switch 0 1, .switch 0 1]
  let later := playAll (deck.drop 2)
  witness 2 { stallLimit := some 3 } (playAll (deck.take 2) ++ later.flatMap (wait ++ [·]) ++ wait ++ [.switch 0 1])

end Combo
