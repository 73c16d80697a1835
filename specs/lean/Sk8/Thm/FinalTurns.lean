import Sk8.Thm.Slots

/-! # After the call, each rival has exactly one turn -/

namespace Sk8

variable {s s' t u : State} {a : Action} {c : Nat}

/-- How many rivals of the caller `c` have opened their final turn. -/
def opened (s : State) (c : Nat) : Nat :=
  distance s.players c s.mover - if 3 ≤ s.phase.left then 1 else 0

theorem drop_rivals {seat} (hCaller : c < s.players) (hSeat : seat < s.players) (ne : c ≠ seat) :
    (s.rivals c).drop (distance s.players c seat - 1) = seat :: (s.rivals c).drop (distance s.players c seat) := by
  have cases := distance_cases hCaller hSeat
  rw [List.drop_eq_getElem_cons (by simp [State.rivals]; omega)]
  congr 1
  · simp only [State.rivals, List.getElem_map, List.getElem_range']
    obtain h | h := cases
    · rw [show c + (1 + 1 * (distance s.players c seat - 1)) = seat by omega, Nat.mod_eq_of_lt hSeat]
    · rw [show c + (1 + 1 * (distance s.players c seat - 1)) = seat + s.players by omega, Nat.add_mod_right,
        Nat.mod_eq_of_lt hSeat]
  · congr 1
    omega

/-- A step takes its opener, if it has one, off the front of the rivals who are still to open. -/
theorem rivals_step (reachable : Reachable s) (called : s.caller = some c) (step : apply s a = .ok t) :
    (s.rivals c).drop (opened s c) = (if a.opensTurn then [s.mover] else []) ++
      if t.InRound s.round then (t.rivals c).drop (opened t c) else [] := by
  have inv := reachable.inv
  have shape := reachable.shape step
  have inPlay := inv.inPlay_of_called called (not_over_of_apply step)
  obtain ⟨lt, ne⟩ := (inv.playing inPlay).2.caller c called
  have := nextSeat_cases inv.mover
  have := distance_cases lt inv.mover
  have := distance_cases lt (nextSeat_lt inv.mover)
  have := s.phase.left_le
  have front : (s.rivals c).drop (opened s c) = (if a.opensTurn then [s.mover] else []) ++
      (s.rivals c).drop (distance s.players c s.mover - if s.phase.left = 4 then 1 else 0) := by
    simp only [shape.opensTurn, opened]
    by_cases three : s.phase.left = 3
    · simpa [three] using drop_rivals lt inv.mover ne
    · simp [three, show 3 ≤ s.phase.left ↔ s.phase.left = 4 by omega]
  have rivals : t.rivals c = s.rivals c := by simp [State.rivals, shape.frame.1]
  rw [front, rivals, opened, shape.frame.1]
  congr 1
  cases shape.course inPlay with
  | within round mover _ _ _ left =>
    rw [if_pos (inRound_of_left round left.1), mover]
    congr 1
    grind
  | passes round mover _ caller left =>
    have still := ((reachable.step step).inv.playing (Phase.inPlay_iff.2 (by omega))).2.caller c
      (caller.trans (shape.callerAfter_of_called called))
    rw [if_pos (inRound_of_left round (by omega)), mover, if_neg (by omega), if_pos left.2]
    congr 1
    omega
  | scored ended left last =>
    have := last c (shape.callerAfter_of_called called)
    rw [if_neg ended, if_neg (by omega), List.drop_eq_nil_iff]
    simp only [State.rivals, List.length_map, List.length_range']
    omega

theorem openers_of_called {actions} (reachable : Reachable s) (called : s.caller = some c)
    (played : run s actions = some t) (same : t.InRound s.round) (last : apply t a = .ok u)
    (ended : ¬u.InRound s.round) : openers s (actions ++ [a]) = (s.rivals c).drop (opened s c) := by
  induction actions generalizing s with
  | nil =>
    cases played
    simp [rivals_step reachable called last, ended, openers]
  | cons first rest ih =>
    obtain ⟨next, step, played⟩ := run_cons.1 played
    have stays : next.InRound s.round := reachable.stays step played same
    rw [rivals_step reachable called step, if_pos stays, List.cons_append, openers, ← (apply_eq_ok.1 step).2,
      ih (reachable.step step) (caller_stays reachable called step stays) played (stays.1 ▸ same) (stays.1 ▸ ended)]

/-- S6.3: between the call and the action that ends the round, the turns are those of the rivals: one each,
clockwise. A turn limit does not cut them short (S6.6). -/
theorem one_turn_each {actions} (reachable : Reachable s) (call : apply s .drop = .ok s')
    (played : run s' actions = some t) (same : t.InRound s.round)
    (last : apply t a = .ok u) (ended : ¬u.InRound s.round) :
    openers s' (actions ++ [a]) = s.rivals s.mover := by
  obtain ⟨round, called, mover, left⟩ := reachable.after_drop call
  have players := (reachable.shape call).frame.1
  have inv := reachable.inv
  have none : opened s' s.mover = 0 := by
    have := nextSeat_cases inv.mover
    have := distance_cases inv.mover (nextSeat_lt inv.mover)
    rw [opened, players, mover, if_pos left]
    omega
  rw [openers_of_called (reachable.step call) called played (round ▸ same) last (round ▸ ended), none]
  simp [State.rivals, players]

end Sk8
