import Sk8.Thm.Slots

/-! # A turn limit or a call makes a round end -/

namespace Sk8

variable {s s' t : State} {a : Action} {limit : Nat}

/-- The most turns that can follow the present one. With no caller, the last turn before the limit may be a call. -/
def turnsAfter (limit : Nat) (s : State) : Nat :=
  match s.caller with
  | some c => distance s.players s.mover c - 1
  | none => limit - s.turns - 1 + (s.players - 1)

/-- The most steps that the round can still take. -/
def stepsLeft (limit : Nat) (s : State) : Nat :=
  if s.phase.inPlay then s.phase.left + 4 * turnsAfter limit s
  else 4 * (limit + s.players - 1) + if s.phase = .deal then s.players + 1
    else s.players - distance s.players s.dealer s.mover

theorem stepsLeft_inPlay (inv : Inv s) (inPlay : s.phase.inPlay) (pos : 0 < limit) :
    stepsLeft limit s ≤ 4 * (limit + s.players - 1) := by
  have := s.phase.left_le
  have := inv.two
  have near (c : Nat) : distance s.players s.mover c < s.players := Nat.mod_lt _ (by omega)
  simp only [stepsLeft, inPlay, turnsAfter]
  grind

theorem stepsLeft_pos (inv : Inv s) (pos : 0 < limit) : 0 < stepsLeft limit s := by
  have := inv.two
  have := @Phase.inPlay_iff s.phase
  unfold stepsLeft
  grind

theorem stepsLeft_setUp (reachable : Reachable s) (pos : 0 < limit) (step : apply s a = .ok t)
    (early : ¬s.phase.inPlay) : stepsLeft limit t < stepsLeft limit s := by
  have inv := reachable.inv
  have players := (reachable.shape step).frame.1
  have := inv.dealer
  have := nextSeat_cases inv.mover
  have := distance_cases inv.dealer inv.mover
  have := distance_cases inv.dealer (nextSeat_lt inv.mover)
  obtain ⟨-, -, -, ⟨before, after⟩ | ⟨before, after, dealer, mover, more⟩ | ⟨before, after⟩⟩ :=
    (reachable.shape step).setUp early
  · simp [stepsLeft, before, after, Phase.inPlay, players]
    omega
  · simp [stepsLeft, before, after, Phase.inPlay, players, dealer, mover]
    omega
  · refine Nat.lt_of_le_of_lt (stepsLeft_inPlay (reachable.step step).inv (Phase.inPlay_iff.2 after) pos) ?_
    simp [stepsLeft, before, Phase.inPlay, players]
    omega

theorem stepsLeft_play (reachable : Reachable s) (limited : s.caller = none → s.options.turnLimit = some limit)
    (step : apply s a = .ok t) (same : t.InRound s.round) (inPlay : s.phase.inPlay) :
    stepsLeft limit t < stepsLeft limit s := by
  have inv := reachable.inv
  have shape := reachable.shape step
  obtain ⟨players, options, -⟩ := shape.frame
  cases shape.course inPlay with
  | scored ended => contradiction
  | within _ mover turns caller _ left =>
    simp [stepsLeft, turnsAfter, Phase.inPlay_iff.2 left.1, inPlay, players, mover, turns, caller, left.2.1]
  | passes _ mover turns caller left =>
    have stillInPlay : t.phase.inPlay := Phase.inPlay_iff.2 (by omega)
    have going := ((reachable.step step).inv.playing stillInPlay).2
    suffices turnsAfter limit t < turnsAfter limit s by
      have := t.phase.left_le
      have := Phase.inPlay_iff.1 inPlay
      simp only [stepsLeft, inPlay, stillInPlay, if_true]
      omega
    have := nextSeat_cases inv.mover
    have := inv.two
    cases called : s.caller with
    | some c =>
      have stays := caller_stays reachable called step same
      obtain ⟨lt, ne⟩ := (inv.playing inPlay).2.caller c called
      have := going.caller c stays
      have := distance_cases inv.mover lt
      have := distance_cases (nextSeat_lt inv.mover) lt
      simp only [turnsAfter, called, stays, players, mover]
      omega
    | none =>
      cases now : t.caller with
      | some c =>
        have : distance s.players t.mover c < s.players := Nat.mod_lt _ (by omega)
        simp only [turnsAfter, called, now, players]
        omega
      | none =>
        have := going.limit limit now (options ▸ limited called)
        simp only [turnsAfter, called, now, players]
        omega

theorem length_lt_stepsLeft {actions} (reachable : Reachable s) (pos : 0 < limit)
    (limited : s.caller = none → s.options.turnLimit = some limit)
    (played : run s actions = some s') (same : s'.InRound s.round) : actions.length < stepsLeft limit s := by
  induction actions generalizing s with
  | nil => exact stepsLeft_pos reachable.inv pos
  | cons a rest ih =>
    obtain ⟨t, step, played⟩ := run_cons.1 played
    have stays : t.InRound s.round := reachable.stays step played same
    have still (none : t.caller = none) : t.options.turnLimit = some limit := by
      rw [(reachable.shape step).frame.2.1]
      cases called : s.caller with
      | none => exact limited called
      | some c => simp [caller_stays reachable called step stays] at none
    have := ih (reachable.step step) still played (stays.1 ▸ same)
    have : stepsLeft limit t < stepsLeft limit s := by
      by_cases inPlay : s.phase.inPlay
      · exact stepsLeft_play reachable limited step stays inPlay
      · exact stepsLeft_setUp reachable pos step inPlay
    rw [List.length_cons]
    omega

/-- S6.6: with a turn limit, any `4 * limit + 5 * players - 3` steps, shuffles and anchors included, end the round. -/
theorem turn_limit_ends_round {actions} (reachable : Reachable s) (limited : s.options.turnLimit = some limit)
    (played : run s actions = some s') (long : 4 * limit + 5 * s.players - 3 ≤ actions.length) :
    ¬s'.InRound s.round := fun same => by
  have inv := reachable.inv
  have pos : 0 < limit := Nat.pos_of_ne_zero fun zero => inv.valid.2.2.1 (zero ▸ limited)
  have short := length_lt_stepsLeft reachable pos (fun _ => limited) played same
  have := inv.two
  by_cases inPlay : s.phase.inPlay
  · have := stepsLeft_inPlay inv inPlay pos
    omega
  · rw [stepsLeft, if_neg inPlay] at short
    split at short <;> omega

/-- S6.3: once the drop is called, any `4 * (players - 1)` steps end the round, with or without a turn limit. -/
theorem call_ends_round {actions c} (reachable : Reachable s) (called : s.caller = some c)
    (played : run s actions = some s') (long : 4 * (s.players - 1) ≤ actions.length) :
    ¬s'.InRound s.round := fun same => by
  have inv := reachable.inv
  have inPlay := inv.inPlay_of_called called fun over => same.2 ((reachable.run_frame played).2 over)
  have short := length_lt_stepsLeft (limit := 1) reachable Nat.one_pos (by simp [called]) played same
  have := inv.two
  have := s.phase.left_le
  have : distance s.players s.mover c < s.players := Nat.mod_lt _ (by omega)
  simp only [stepsLeft, inPlay, if_true, turnsAfter, called] at short
  omega

end Sk8
