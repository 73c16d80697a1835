import Sk8.Thm.Course

/-! # Who chooses the next anchor, whose turn it is, and who deals -/

namespace Sk8

variable {s s' t : State} {a : Action} {anchors opened : Nat}

theorem nextSeat_mod (players n : Nat) : nextSeat players (n % players) = (n + 1) % players :=
  Nat.mod_add_mod ..

/-- Who the mover is, once this many anchors are down and this many turns have been opened. -/
def Counted (s : State) (anchors opened : Nat) : Phase → Prop
  | .deal => anchors = 0 ∧ opened = 0
  | .anchor => opened = 0 ∧ s.mover = (s.dealer + anchors) % s.players
  | .turn | .reshuffle => opened = s.turns ∧ s.mover = (s.dealer + s.turns) % s.players
  | .drawn _ | .effect _ => opened = s.turns + 1 ∧ s.mover = (s.dealer + s.turns) % s.players
  | .over => True

theorem counted_startTurn {seat} (turns : opened = s.turns) (mover : seat = (s.dealer + s.turns) % s.players) :
    Counted (s.startTurn seat) anchors opened (s.startTurn seat).phase := by
  obtain h | h := startTurn_phase s seat <;> rw [h] <;> exact ⟨turns, mover⟩

theorem counted_endTurn (same : s.endTurn.InRound s.round) (turns : opened = s.turns + 1)
    (mover : s.mover = (s.dealer + s.turns) % s.players) : Counted s.endTurn anchors opened s.endTurn.phase := by
  rw [endTurn_inRound same]
  exact counted_startTurn turns (by rw [mover]; exact nextSeat_mod ..)

theorem Moves.counted {pile rows} (moves : Moves s a pile rows) (h : Counted s anchors opened s.phase) :
    opened + a.opensTurn.toNat = s.turns + 1 ∧ s.mover = (s.dealer + s.turns) % s.players := by
  cases moves <;> rw [‹s.phase = _›] at h <;> exact ⟨by simp [Action.opensTurn, h.1], h.2⟩

theorem Step.counted (step : Step s a s') (inv : Inv s) (same : s'.InRound s.round)
    (h : Counted s anchors opened s.phase) :
    Counted s' (anchors + a.isAnchor.toNat) (opened + a.opensTurn.toNat) s'.phase := by
  have first : s.dealer = (s.dealer + 0) % s.players := (Nat.mod_eq_of_lt inv.dealer).symm
  cases step with
  | deal phase =>
    obtain ⟨rfl, rfl⟩ : Counted s anchors opened .deal := phase ▸ h
    exact ⟨rfl, (inv.at phase).1.trans first⟩
  | anchor phase =>
    obtain ⟨rfl, mover⟩ : Counted s anchors opened .anchor := phase ▸ h
    have turns := (inv.at phase).1
    unfold State.anchor
    split
    · exact counted_startTurn turns.symm (show s.dealer = (s.dealer + s.turns) % s.players from turns ▸ first)
    · show Counted _ _ _ s.phase
      rw [phase]
      exact ⟨rfl, (congrArg _ mover).trans (nextSeat_mod ..)⟩
  | reshuffle phase => exact (phase ▸ h : Counted s anchors opened .reshuffle)
  | draw phase => rw [phase] at h; exact ⟨congrArg (· + 1) h.1, h.2⟩
  | fire _ moves => exact moves.counted h
  | finish moves => exact counted_endTurn same (moves.counted h).1 (moves.counted h).2
  | drop phase => rw [phase] at h; exact counted_endTurn same (congrArg (· + 1) h.1) h.2

/-- S3.1, S3.8: a step keeps the round and its dealer, or leads to the deal of the next. -/
theorem Step.dealer (step : Step s a s') : s'.round = s.round ∧ s'.dealer = s.dealer ∨
    s'.round = s.round + 1 ∧ s'.phase = .deal ∧
      s'.dealer = if s.options.dealerRotates then (s.dealer + 1) % s.players else s.dealer := by
  have ends (t : State) : t.endTurn.round = t.round ∧ t.endTurn.dealer = t.dealer ∨
      t.endTurn.round = t.round + 1 ∧ t.endTurn.phase = .deal ∧
        t.endTurn.dealer = if t.options.dealerRotates then (t.dealer + 1) % t.players else t.dealer := by
    obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases t <;> rw [h]
    · exact .inl ⟨rfl, rfl⟩
    · exact .inl ⟨rfl, rfl⟩
    · exact .inr ⟨rfl, rfl, rfl⟩
  cases step with
  | anchor => unfold State.anchor; split <;> exact .inl ⟨rfl, rfl⟩
  | finish | drop => exact ends _
  | _ => exact .inl ⟨rfl, rfl⟩

theorem counted_run {actions} (reachable : Reachable s) (h : Counted s anchors opened s.phase)
    (played : run s actions = some t) (same : t.InRound s.round) : t.dealer = s.dealer ∧ t.players = s.players ∧
      Counted t (anchors + actions.countP (·.isAnchor)) (opened + actions.countP (·.opensTurn)) t.phase := by
  induction actions generalizing s anchors opened with
  | nil => cases played; exact ⟨rfl, rfl, h⟩
  | cons a rest ih =>
    obtain ⟨next, step, played⟩ := run_cons.1 played
    have stays : next.InRound s.round := reachable.stays step played same
    have shape := reachable.shape step
    obtain ⟨dealer, players, counted⟩ :=
      ih (reachable.step step) (shape.counted reachable.inv stays h) played (stays.1 ▸ same)
    have count (p : Action → Bool) (n) : n + (a :: rest).countP p = n + (p a).toNat + rest.countP p := by
      cases h : p a <;> simp [h]; omega
    refine ⟨?_, players.trans shape.frame.1, by rwa [count, count]⟩
    have := shape.dealer
    have := stays.1
    omega

/-- S3.3: when `n` anchors of a round are down, the next is chosen by the seat `n` places clockwise from the dealer. -/
theorem anchor_order {actions} (reachable : Reachable s) (start : s.phase = .deal) (played : run s actions = some t)
    (same : t.InRound s.round) (phase : t.phase = .anchor) :
    t.toAct = some ((s.dealer + actions.countP (·.isAnchor)) % s.players) := by
  obtain ⟨dealer, players, counted⟩ :=
    counted_run (anchors := 0) (opened := 0) reachable (start ▸ ⟨rfl, rfl⟩) played same
  rw [phase] at counted
  simp [State.toAct, State.ShuffleDue, phase, counted.2, dealer, players]

/-- S4.1, S6.3: when `n` turns of a round are complete, the mover is `n` places clockwise from the dealer. That many
turns have been opened, and one more once the mover has drawn or taken. -/
theorem turn_order {actions} (reachable : Reachable s) (start : s.phase = .deal) (played : run s actions = some t)
    (same : t.InRound s.round) (inPlay : t.phase.inPlay) :
    t.mover = (s.dealer + t.turns) % s.players ∧
      actions.countP (·.opensTurn) = t.turns + if t.phase = .turn ∨ t.phase = .reshuffle then 0 else 1 := by
  obtain ⟨dealer, players, counted⟩ :=
    counted_run (anchors := 0) (opened := 0) reachable (start ▸ ⟨rfl, rfl⟩) played same
  cases phase : t.phase <;> simp only [phase, Phase.inPlay, Bool.false_eq_true, Counted] at counted inPlay <;>
    exact ⟨by rw [counted.2, dealer, players], by simpa using counted.1⟩

theorem dealer_run {actions} (reachable : Reachable s) (played : run s actions = some t) :
    t.dealer = if s.options.dealerRotates then (s.dealer + (t.round - s.round)) % s.players else s.dealer := by
  induction actions generalizing s with
  | nil => cases played; simp [Nat.mod_eq_of_lt reachable.inv.dealer]
  | cons a rest ih =>
    obtain ⟨next, step, played⟩ := run_cons.1 played
    have shape := reachable.shape step
    have later := ((reachable.step step).run_frame played).1
    rw [ih (reachable.step step) played, shape.frame.1, shape.frame.2.1]
    obtain ⟨round, dealer⟩ | ⟨round, -, dealer⟩ := shape.dealer <;> rw [dealer, round]
    split
    · rw [Nat.mod_add_mod]
      congr 1
      omega
    · rfl

/-- S3.1, S3.8: round `n` is dealt by the seat `n - 1` places clockwise from the first dealer, or under S3.8 by the
first dealer. -/
theorem dealer_order {players first options actions} (valid : Options.Valid options players) (seated : first < players)
    (played : run (newGame players first options) actions = some t) :
    t.dealer = if options.dealerRotates then (first + (t.round - 1)) % players else first :=
  dealer_run (.start valid seated) played

end Sk8
