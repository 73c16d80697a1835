import Sk8.Thm.Preservation

/-! # How a step moves a round along, whatever it does to the cards -/

namespace Sk8

variable {s s' t : State} {a : Action}

/-- The most steps that a turn can still take: a reshuffle, a draw, a swap and an effect. -/
def Phase.left : Phase → Nat
  | .reshuffle => 4
  | .turn => 3
  | .drawn _ => 2
  | .effect _ => 1
  | _ => 0

theorem Phase.inPlay_iff {p : Phase} : p.inPlay ↔ 0 < p.left := by
  cases p <;> simp [inPlay, left]

theorem Phase.left_le (p : Phase) : p.left ≤ 4 := by
  cases p <;> simp [left]

theorem inRound_of_left {round} (same : s.round = round) (left : 0 < s.phase.left) : s.InRound round :=
  ⟨same, fun over => by simp [over, Phase.left] at left⟩

def callerAfter (s : State) (a : Action) : Option Nat := if a = .drop then some s.mover else s.caller

/-- A step in play stays within the turn, passes to the next seat, or has the round scored. -/
inductive Course (s : State) (a : Action) (s' : State) : Prop where
  | within (round : s'.round = s.round) (mover : s'.mover = s.mover) (turns : s'.turns = s.turns)
    (caller : s'.caller = s.caller) (noCall : a ≠ .drop)
    (left : 0 < s'.phase.left ∧ s'.phase.left < s.phase.left ∧ (s.phase.left = 4 → s'.phase.left = 3))
  | passes (round : s'.round = s.round) (mover : s'.mover = nextSeat s.players s.mover)
    (turns : s'.turns = s.turns + 1) (caller : s'.caller = callerAfter s a)
    (left : s.phase.left ≤ 3 ∧ 3 ≤ s'.phase.left)
  | scored (ended : ¬s'.InRound s.round) (left : s.phase.left ≤ 3)
    (last : ∀ c, callerAfter s a = some c → nextSeat s.players s.mover = c)
    (limit : callerAfter s a = none → s.options.turnLimit ≠ none)

theorem startTurn_left (s : State) (seat : Nat) : 3 ≤ (s.startTurn seat).phase.left := by
  obtain h | h := startTurn_phase s seat <;> simp [h, Phase.left]

theorem course_endTurn {pile rows caller} (left : s.phase.left ≤ 3) (eq : caller = callerAfter s a) :
    Course s a { s with pile, rows, caller }.endTurn := by
  obtain ⟨-, h⟩ | ⟨ends, h⟩ := endTurn_cases { s with pile, rows, caller }
  · rw [h]
    exact .passes rfl rfl rfl eq ⟨left, startTurn_left ..⟩
  · refine .scored ?_ left (by grind [State.roundEnds]) (by grind [State.roundEnds])
    obtain h | h := h <;> simp [h, State.InRound, State.nextRound, State.scoreRound]

theorem Step.course (step : Step s a s') (inPlay : s.phase.inPlay) : Course s a s' := by
  cases step with
  | deal phase | anchor phase => simp [phase, Phase.inPlay] at inPlay
  | reshuffle phase | draw phase => exact .within rfl rfl rfl rfl nofun (by simp [State.reshuffle, Phase.left, phase])
  | fire _ moves calm => cases moves <;> exact .within rfl rfl rfl rfl nofun (by simp_all [Phase.left])
  | finish moves => cases moves <;> exact course_endTurn (by simp [Phase.left, *]) (by simp [callerAfter])
  | drop phase => exact course_endTurn (by simp [Phase.left, phase]) (by simp [callerAfter])

theorem Step.opensTurn (step : Step s a s') : a.opensTurn ↔ s.phase.left = 3 := by
  cases step with
  | fire _ moves | finish moves => cases moves <;> simp [Action.opensTurn, Phase.left, *]
  | _ => simp [Action.opensTurn, Phase.left, *]

theorem Step.callerAfter_of_called {c} (step : Step s a s') (called : s.caller = some c) :
    callerAfter s a = some c := by
  cases step with
  | fire _ moves | finish moves => cases moves <;> simpa [callerAfter]
  | _ => simp_all [callerAfter]

/-- A step before play stays in the round, and leads to the next anchor or to the dealer's turn. -/
theorem Step.setUp (step : Step s a s') (early : ¬s.phase.inPlay) :
    s'.round = s.round ∧ s'.caller = s.caller ∧ s'.scores = s.scores ∧
      (s.phase = .deal ∧ s'.phase = .anchor ∨
        s.phase = .anchor ∧ s'.phase = .anchor ∧ s'.dealer = s.dealer ∧ s'.mover = nextSeat s.players s.mover ∧
          s'.mover ≠ s.dealer ∨
        s.phase = .anchor ∧ 0 < s'.phase.left) := by
  cases step with
  | deal phase => exact ⟨rfl, rfl, rfl, .inl ⟨phase, rfl⟩⟩
  | anchor phase =>
    unfold State.anchor
    split
    · exact ⟨rfl, rfl, rfl, .inr (.inr ⟨phase, Nat.lt_of_lt_of_le (by decide) (startTurn_left ..)⟩)⟩
    · exact ⟨rfl, rfl, rfl, .inr (.inl ⟨phase, phase, rfl, rfl, ‹_›⟩)⟩
  | fire _ moves | finish moves => exact absurd moves.inPlay early
  | reshuffle phase | draw phase | drop phase => simp [phase, Phase.inPlay] at early

theorem Step.setUp_inRound (step : Step s a s') (early : ¬s.phase.inPlay) : s'.InRound s.round := by
  have := step.setUp early
  grind [State.InRound, Phase.left]

theorem endTurn_inRound (same : s.endTurn.InRound s.round) :
    s.endTurn = { s with turns := s.turns + 1 }.startTurn (nextSeat s.players s.mover) := by
  obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases s <;> rw [h] at same ⊢
  · exact absurd rfl same.2
  · exact absurd same.1 (Nat.succ_ne_self _)

theorem endTurn_frame (s : State) :
    s.endTurn.players = s.players ∧ s.endTurn.options = s.options ∧ s.round ≤ s.endTurn.round := by
  obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases s <;>
    simp [h, State.startTurn, State.nextRound, State.scoreRound, newGame]

/-- No step changes the players or the options, or goes back to an earlier round. -/
theorem Step.frame (step : Step s a s') : s'.players = s.players ∧ s'.options = s.options ∧ s.round ≤ s'.round := by
  cases step with
  | anchor => unfold State.anchor; split <;> exact ⟨rfl, rfl, Nat.le_refl _⟩
  | finish | drop => exact endTurn_frame _
  | _ => exact ⟨rfl, rfl, Nat.le_refl _⟩

theorem Reachable.run_frame {actions} (reachable : Reachable s) (h : Sk8.run s actions = some s') :
    s.round ≤ s'.round ∧ (s.phase = .over → s'.phase = .over) := by
  induction actions generalizing s with
  | nil => cases h; simp
  | cons a rest ih =>
    obtain ⟨t, step, h⟩ := run_cons.1 h
    refine ⟨Nat.le_trans (reachable.shape step).frame.2.2 (ih (reachable.step step) h).1, fun over => ?_⟩
    simp [nothing_follows_the_match over] at step

/-- A run that finishes in the round where it began has never left it. -/
theorem Reachable.stays {rest} (reachable : Reachable s) (step : apply s a = .ok t) (h : Sk8.run t rest = some s')
    (same : s'.InRound s.round) : t.round = s.round ∧ t.phase ≠ .over := by
  have := (reachable.shape step).frame
  have := (reachable.step step).run_frame h
  grind [State.InRound]

/-- A round with a caller is in play until it is scored. -/
theorem Inv.inPlay_of_called {c} (inv : Inv s) (called : s.caller = some c) (notOver : s.phase ≠ .over) :
    s.phase.inPlay := by
  have := inv.inPhase
  cases phase : s.phase <;> simp_all [InPhase, Phase.inPlay]

theorem not_over_of_apply (step : apply s a = .ok s') : s.phase ≠ .over :=
  fun over => by simp [nothing_follows_the_match over] at step

/-- The call makes its player the caller and passes the turn: it never ends the round. -/
theorem Reachable.after_drop (reachable : Reachable s) (step : apply s .drop = .ok s') :
    s'.round = s.round ∧ s'.caller = some s.mover ∧ s'.mover = nextSeat s.players s.mover ∧ 3 ≤ s'.phase.left := by
  have phase : s.phase = .turn := (apply_eq_ok.1 step).1.1
  cases (reachable.shape step).course (by simp [phase, Phase.inPlay]) with
  | within _ _ _ _ noCall => contradiction
  | passes round mover _ caller left => exact ⟨round, caller, mover, left.2⟩
  | scored _ _ last =>
    have := last _ rfl
    have := nextSeat_cases reachable.inv.mover
    have := reachable.inv.two
    omega

end Sk8
