import Combo.Thm.Steps

/-! As printed, a round can go on for ever (C8.6). -/

namespace Combo

theorem endless_of_closed {s : State} (safe : State → Prop) (move : State → Move) (start : safe s)
    (closed : ∀ s, safe s → ∃ t, apply s (.move (move s)) = .ok t ∧ safe t) : Endless s := by
  let states (n : Nat) := n.repeat (fun s => (apply s (.move (move s))).toOption.getD s) s
  have step (n) (h : safe (states n)) :
      apply (states n) (.move (move (states n))) = .ok (states (n + 1)) ∧ safe (states (n + 1)) := by
    have ⟨t, accepted, still⟩ := closed _ h
    have : states (n + 1) = t := by
      show (apply (states n) (.move (move (states n)))).toOption.getD _ = t
      rw [accepted]; rfl
    exact this ▸ ⟨accepted, still⟩
  have always (n) : safe (states n) := by
    induction n with
    | zero => exact start
    | succ n ih => exact (step n ih).2
  exact ⟨states, fun n => move (states n), rfl, fun n => (step n (always n)).1⟩

theorem Endless.before {s t : State} {move : Move} (h : apply s (.move move) = .ok t) : Endless t → Endless s
  | ⟨states, moves, start, steps⟩ =>
    ⟨fun | 0 => s | n + 1 => states n, fun | 0 => move | n + 1 => moves n, rfl,
     fun | 0 => by simpa [start] using h | n + 1 => steps n⟩

theorem Endless.before_run {s t : State} {moves : List Move} (h : run s (moves.map .move) = some t)
    (endless : Endless t) : Endless s := by
  induction moves generalizing s with
  | nil => exact Option.some.inj h ▸ endless
  | cons move rest ih =>
    have ⟨_, accepted, h⟩ := run_cons.1 h
    exact (ih h).before accepted

/-- Options that matter only once a round is won make no difference to a round without end. -/
theorem Endless.with_options {s : State} (roundsToWin : Nat) (nextStarter : NextStarter) :
    Endless s → Endless { s with options := { s.options with roundsToWin, nextStarter } } := by
  intro ⟨states, moves, start, steps⟩
  refine ⟨fun n => { states n with options := { (states n).options with roundsToWin, nextStarter } }, moves,
    by simp only [start], fun n => ?_⟩
  have ⟨seat, turn, ok, after⟩ := apply_move.1 (steps n)
  have ⟨next, goes_on, _⟩ := apply_move.1 (steps (n + 1))
  have ⟨quiet, under, passed, same⟩ := endTurn_goes_on (after ▸ goes_on)
  refine apply_move.2 ⟨seat, turn, ok, ?_⟩
  simp only [after, same]
  simp only [moveCards] at quiet under passed
  simp only [endTurn, moveCards, quiet, under, passed, if_false, State.hand]

/-- There is no limit, the first turns are over, and neither order of the two leftmost cards makes a chain. -/
def stalled (s : State) : Bool :=
  match s.phase, s.line with
  | .turn _, a :: b :: rest =>
    s.options.stallLimit = none ∧ s.isFirstTurn = false ∧
    findChain s.options.chainsCrossLanes (a :: b :: rest) = none ∧
    findChain s.options.chainsCrossLanes (b :: a :: rest) = none
  | _, _ => false

theorem endless_of_stalled {s : State} (h : stalled s) : Endless s := by
  refine endless_of_closed (stalled ·) (fun _ => .switch 0 1) h fun s h => ?_
  unfold stalled at h
  split at h
  next seat a b rest turn line =>
    have ⟨unlimited, later, here, there⟩ := of_decide_eq_true h
    refine ⟨_, apply_move.2 ⟨seat, turn, by simp [moveRefusal, later, line], rfl⟩, ?_⟩
    simpa [stalled, endTurn, moveCards, Move.onLine, line, here, there, unlimited, State.isFirstTurn] using later
  next => contradiction

/-- Deal the deck unshuffled, and let each player lay down their first card. -/
theorem opening_stalls : ∀ players ≤ 5, 2 ≤ players → ∀ first < players, ∀ chainsCrossLanes : Bool,
    (run (deal (newGame players first { chainsCrossLanes }) deck)
      (((deck.take players).map (Move.play · .right)).map .move)).any stalled := by
  decide +kernel

/-- C8.6: with no stall limit, whatever the players, starter and other options, some deal has a round without end. -/
theorem endless_as_printed {players first : Nat} {options : Options} (valid : ValidSetup players first options)
    (unlimited : options.stallLimit = none) :
    ∃ order s, apply (newGame players first options) (.shuffle order) = .ok s ∧ Endless s := by
  obtain ⟨crossLanes, roundsToWin, nextStarter, _⟩ := options
  subst unlimited
  have ⟨two, five, seated, _⟩ := valid
  have ⟨_, opening, stuck⟩ := (Option.any_eq_true _ _).1 (opening_stalls players five two first seated crossLanes)
  exact ⟨deck, _, apply_shuffle.2 ⟨rfl, by decide, rfl⟩,
    ((endless_of_stalled stuck).before_run opening).with_options roundsToWin nextStarter⟩

end Combo
