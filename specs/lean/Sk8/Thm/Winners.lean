import Sk8.Thm.Ending
import Sk8.Thm.Lists

/-! # Who wins -/

namespace Sk8

variable {s : State} {seat : Nat}

theorem mem_leaders : seat ∈ s.leaders ↔ s.Contends seat := by
  have past (seat) : seat ∈ s.seats.filter (s.target ≤ s.score ·) ↔ seat < s.players ∧ s.PastTarget seat := by
    simp only [List.mem_filter, State.seats, List.mem_range, decide_eq_true_eq]
    rfl
  have anyone : s.seats.filter (s.target ≤ s.score ·) ≠ [] ↔ ∃ other < s.players, s.PastTarget other := by
    simp only [← past, ← List.length_pos_iff, List.length_pos_iff_exists_mem]
  simp only [State.leaders, State.Contends, ← anyone]
  split
  · simp only [past, eq_true ‹_ ∧ _›, forall_const, not_true, false_implies, and_true]
  · simp only [eq_false ‹¬_›, mem_keepHighest]
    simp [State.seats]

theorem Reading.topBonus_eq (r : Reading) : r.topBonus = (r.map fun made => (made.combo.bonus : Int)).max?.getD 0 := by
  induction r with
  | nil => rfl
  | cons made r ih =>
    rw [topBonus, List.foldr_cons, ← topBonus, ih, List.map_cons, List.max?_cons]
    cases (r.map fun made => (made.combo.bonus : Int)).max? <;> simp

/-- A match that is over stands as its last round was scored. -/
theorem Reachable.last_round (reachable : Reachable s) (over : s.phase = .over) :
    ∃ t : State, s = { t.scoreRound with phase := .over } := by
  cases reachable with
  | start => cases over
  | step reachable step =>
    obtain ⟨t, -, -, ⟨-, eq⟩ | ⟨-, rfl⟩⟩ := reachable.endRound step fun same => same.2 over
    · exact ⟨t, eq⟩
    · cases over

theorem tieBreak_eq (reachable : Reachable s) (over : s.phase = .over) (lt : seat < s.players) :
    s.tieBreak seat = s.bestCombo seat := by
  obtain ⟨t, eq⟩ := reachable.last_round over
  obtain ⟨scored, rows, caller, last, was, readings, called, landed⟩ : Scored t s ∧ s.row seat = t.row seat ∧
      s.caller = t.caller ∧ ∃ last, s.lastRound = some last ∧ last.readings = t.shown ∧ last.caller = t.caller ∧
        last.landed = t.caller.any (t.lands t.shown) := by
    subst eq
    exact ⟨⟨rfl, rfl, rfl⟩, rfl, rfl, _, rfl, rfl, rfl, rfl⟩
  clear eq
  rw [scored.players] at lt
  have failed : (last.caller == some seat && !last.landed) ↔ s.caller = some seat ∧ ¬s.Lands seat := by
    rw [called, landed, caller, ← scored.lands lt]
    cases t.caller <;> simp +contextual
  simp only [State.tieBreak, State.bestCombo, was, failed, readings, shown_getD lt, rows, scored.options,
    Reading.topBonus_eq, Reading.topWithCards]
  by_cases h : s.caller = some seat ∧ ¬s.Lands seat
  · simp only [eq_true h]
    cases t.options.failedDropKeepsBonus <;> simp
  · simp only [eq_false h]
    cases t.options.tieBreak <;> simp

/-- S10.2, S10.3, S10.5, S10.6: the winners are the contenders whose best combo no other contender beats. Before the
match is over there are none. -/
theorem winners_iff (reachable : Reachable s) (seat : Nat) : seat ∈ s.winners ↔
    s.phase = .over ∧ s.Contends seat ∧ ∀ other, s.Contends other → s.bestCombo other ≤ s.bestCombo seat := by
  by_cases over : s.phase = .over
  · have same {seat} (h : s.Contends seat) := tieBreak_eq reachable over h.1
    simp +contextual only [State.winners, over, if_true, true_and, mem_keepHighest, mem_leaders, same]
    exact and_congr_right fun h => by rw [same h]
  · simp [State.winners, over]

/-- S10.2, S10.3: a match that is over has a winner. -/
theorem someone_wins (reachable : Reachable s) (over : s.phase = .over) : s.winners ≠ [] := by
  rw [State.winners, if_pos over]
  apply keepHighest_ne_nil
  simp only [State.leaders]
  split
  · exact And.right ‹_›
  · exact keepHighest_ne_nil _ (List.ne_nil_of_mem (List.mem_range.2 reachable.inv.mover))

end Sk8
