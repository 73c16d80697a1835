import Sk8.Thm.Secrecy.Events

/-! # What every view shows, and all that a view without recall shows -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m : Moment} {s s' : State} {a : Action} {u : SetUp} {actions : List Action} {seat slot : Nat}

theorem Sound.peek_after {mover} (sound : Sound m) (accepted : (run m.state actions).isSome) :
    (m.after actions).peek = some ⟨mover, seat, slot⟩ ↔ JustPeeked m.state actions mover seat slot ∨
      lastMove m.state actions = none ∧ m.peek = some ⟨mover, seat, slot⟩ := by
  induction actions generalizing m with
  | nil => simp [Moment.after, JustPeeked, lastMove]
  | cons a rest ih =>
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    have ended := ended_iff sound.reachable (apply_eq_ok.2 ⟨allowed, rfl⟩)
    refine (ih (sound.next allowed) accepted).trans ?_
    simp only [JustPeeked, lastMove, Moment.next, scored]
    cases lastMove (perform m.state a) rest with
    | some => simp
    | none => cases a <;> simp <;> grind

theorem SetUp.Plays.peek {mover} (plays : u.Plays actions) :
    (u.start.after actions).peek = some ⟨mover, seat, slot⟩ ↔ JustPeeked u.start.state actions mover seat slot := by
  simpa [show u.start.peek = none from rfl] using plays.start.peek_after plays.2.2

theorem Sound.row_length (sound : Sound m) (seat) : (m.table.rows.getD seat []).length = (m.state.row seat).length := by
  rw [← length_map Token.card, ← getD_map_map]
  exact congrArg (·.rows.getD seat [] |>.length) sound.cards

/-- A row holds one card only while anchors are chosen. -/
theorem one_card_only_early (reachable : Reachable s) (one : (s.row seat).length = 1) : s.phase = .anchor := by
  have full (h : Full s.players s.rows) : False := by have := h.1; have := h.2 seat; grind [State.row]
  have := reachable.inv.inPhase
  cases phase : s.phase <;> simp only [phase, InPhase] at this
  case anchor => rfl
  case deal => grind [State.row]
  case over => exact (full this.full).elim
  all_goals exact (full this.1.full).elim

theorem Sound.anchorSlots (sound : Sound m) (recall) :
    (view v recall m).anchorSlots[seat]? = some (some slot) ↔
      m.state.phase = .anchor ∧ (m.state.slot seat slot).isSome := by
  refine .trans (b := (m.state.row seat).length = 1 ∧ slot = m.state.anchorSlots.getD seat 0) ?_ ⟨?_, ?_⟩
  · rw [← sound.row_length]
    simp only [view, Table.map, getElem?_mapIdx, getElem?_map, getD_eq_getElem?_getD]
    cases m.table.rows[seat]? <;> simp [eq_comm]
  · rintro ⟨one, rfl⟩
    exact ⟨one_card_only_early sound.reachable one,
      (length_eq_one_iff.1 one).elim fun _ h => by simp [slot_of_anchor h]⟩
  · rintro ⟨phase, there⟩
    obtain empty | ⟨_, one⟩ := (sound.reachable.inv.at phase).2.2.row seat
    · simp [slot_of_empty empty] at there
    · simpa [slot_of_anchor one, one] using there

/-- S11.1: a view is its viewer's, and all its public fields are the state's. It says where a peek has just been made,
and it offers the legal actions to the mover and to nobody else. -/
theorem view_is_public (plays : u.Plays actions) (v : Viewer) (recall : Bool) :
    let s := (u.start.after actions).state
    let w := view v recall (u.start.after actions)
    w.seat = v ∧ w.Public s ∧
      (∀ seat slot, w.peeked = some (seat, slot) ↔ ∃ mover, JustPeeked u.start.state actions mover seat slot) ∧
      ∀ a, a ∈ w.legalActions ↔ v = s.toAct ∧ a ∈ legalActions s := by
  have sound := plays.sound
  simp only [← plays.peek]
  generalize u.start.after actions = m at sound
  refine ⟨rfl, ?_, fun seat slot => ?_, fun a => by simp [view]⟩
  · exact {
      players := rfl, options := rfl, round := rfl, dealer := rfl, scores := rfl, lastRound := rfl
      winners := ⟨rfl, winners_iff sound.reachable⟩
      phase := show (nameOf _).Names _ by cases m.state.phase <;> trivial
      toAct := rfl, turns := rfl, caller := rfl, deckSize := rfl, pileSize := rfl
      anchorSlots := fun _ _ => sound.anchorSlots recall
      top := by cases recall <;> simp [view, head?_take] }
  · simp only [view]
    rcases m.peek with _ | ⟨_, _, _⟩ <;> simp

/-- The viewer has been shown each card that a view without recall may show. -/
structure Fresh (m : Moment) : Prop where
  drawn : ∀ card, m.state.phase = .drawn card → ∀ t ∈ m.table.held, m.state.mover ∈ t.trace.seenBy
  over : m.state.phase = .over → ∀ seat, ∀ t ∈ m.table.rows.getD seat [], t.trace.faceUp
  peek : ∀ peek, m.peek = some peek → (m.state.phase = .turn ∨ m.state.phase = .reshuffle) ∧
    ∀ t, (m.table.rows.getD peek.seat [])[peek.slot]? = some t → peek.mover ∈ t.trace.seenBy

theorem mover_of_drawn {card} (reachable : Reachable s) (step : apply s a = .ok s') (drawn : s'.phase = .drawn card) :
    s'.mover = s.mover := by
  have ends (t : State) : t.endTurn.phase ≠ .drawn card := by
    obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases t <;> rw [h]
    · obtain h | h := startTurn_phase { t with turns := t.turns + 1 } (nextSeat t.players t.mover) <;> simp [h]
    all_goals nofun
  cases reachable.shape step with
  | anchor => obtain ⟨h, -⟩ | ⟨h, -⟩ := (reachable.after_anchor step).2.2 <;> simp [h] at drawn
  | finish | drop => exact absurd drawn (ends _)
  | _ => rfl

theorem Fresh.next (fresh : Fresh m) (sound : Sound m) (allowed : Allowed m.state a) : Fresh (m.next a) := by
  refine ⟨fun card (drawn : (perform m.state a).phase = _) => ?_, fun (over : (perform m.state a).phase = _) seat => ?_,
    fun peek h => ?_⟩
  · rw [next_table, if_neg (by simp [drawn])]
    refine forall_mem_map.2 fun t _ => ?_
    simp [Moment.next, Token.showTo, mover_of_drawn sound.reachable (apply_eq_ok.2 ⟨allowed, rfl⟩) drawn]
  · simp only [next_table, Moment.played, look, scored, over, reduceCtorEq, if_false, decide_true, Bool.or_true,
      if_true, getD_map_map]
    exact forall_mem_map.2 fun _ _ => rfl
  · cases a with
    | shuffle cards =>
      obtain ⟨phase, seen⟩ := fresh.peek peek h
      have due : m.state.phase = .reshuffle := by have := allowed.1; grind [State.ShuffleDue]
      simpa [Moment.next, Moment.played, Moment.moved, Table.move, look, scored, perform, due, State.reshuffle]
        using seen
    | peek seat slot =>
      obtain ⟨goesOn, rfl⟩ : scored m.state.endTurn = false ∧ ⟨m.state.mover, seat, slot⟩ = peek := by
        have h : (if scored m.state.endTurn then none else some ⟨m.state.mover, seat, slot⟩) = some peek := h
        simpa using h
      have phase : m.state.endTurn.phase = .turn ∨ m.state.endTurn.phase = .reshuffle := by
        obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases m.state <;> rw [h] at goesOn ⊢
        · exact startTurn_phase ..
        all_goals cases goesOn
      refine ⟨phase, fun t there => ?_⟩
      have : (m.next (.peek seat slot)).table.rows =
          put m.table.rows seat slot ((inSlot m.table.rows seat slot).showTo m.state.mover) := by
        have : m.state.endTurn.phase ≠ .deal := by grind
        simp [next_table, Moment.played, Moment.moved, Table.move, look, perform, goesOn, this]
      simp only [this, put] at there
      obtain rfl : t = (inSlot m.table.rows seat slot).showTo m.state.mover := by grind
      simp [Token.showTo]
    | _ => cases h

theorem SetUp.Plays.fresh (plays : u.Plays actions) : Fresh (u.start.after actions) := by
  suffices ∀ m, Fresh m → Sound m → (run m.state actions).isSome → Fresh (m.after actions) from
    this _ ⟨nofun, nofun, nofun⟩ plays.start plays.2.2
  clear plays
  induction actions with
  | nil => exact fun _ fresh _ _ => fresh
  | cons a rest ih =>
    intro m fresh sound accepted
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    exact ih _ (fresh.next sound allowed) (sound.next allowed) accepted

theorem Fresh.rows {card} (fresh : Fresh m) (sound : Sound m) :
    inSlot (view v false m).rows seat slot = some card ↔ m.state.slot seat slot = some card ∧
      (m.state.phase = .over ∨ ∃ mover, v = some mover ∧ m.peek = some ⟨mover, seat, slot⟩) := by
  have sight : inSight v m seat slot ↔
      m.state.phase = .over ∨ ∃ mover, v = some mover ∧ m.peek = some ⟨mover, seat, slot⟩ := by
    unfold inSight
    rcases m.peek with _ | ⟨_, _, _⟩ <;> simp <;> grind
  have shown t (there : inSlot (spread m.state.anchorSlots m.table.rows) seat slot = some t)
      (h : inSight v m seat slot) : t.trace.shownTo v := by
    have late : m.state.phase ≠ .anchor := by have := fresh.peek; grind
    rw [inSlot_spread, sound.row_length, if_neg (mt (one_card_only_early sound.reachable) late)] at there
    obtain over | ⟨mover, rfl, peek⟩ := sight.1 h
    · simp [Trace.shownTo, fresh.over over seat t (mem_of_getElem? there)]
    · simp [Trace.shownTo, (fresh.peek _ peek).2 t there]
  obtain ⟨-, -, -, rows, -⟩ := Table.mk.inj sound.cards
  rw [← sight]
  simp only [view, State.slot, Table.map, ← rows, spread_map, inSlot, getD_eq_getElem?_getD, getElem?_mapIdx,
    getElem?_map, show ∀ α, (default : Option α) = none from fun _ => rfl] at shown ⊢
  revert shown
  obtain _ | row := (spread m.state.anchorSlots m.table.rows)[seat]?
  · simp
  simp only [Option.map_some, Option.getD_some, getElem?_mapIdx, getElem?_map]
  obtain _ | _ | t := row[slot]? <;> simp [glimpse]
  grind

/-- S3.4, S5.3, S11.7: a view without recall shows the top of the pile, the viewer's own hand or drawn card, the slot at
which the viewer has just peeked, and the rows of a match that is over. It shows no other card, and has no memory. -/
theorem view_without_recall (plays : u.Plays actions) (v : Viewer) :
    let s := (u.start.after actions).state
    let w := view v false (u.start.after actions)
    w.pile = s.pile.head?.toList ∧ w.hand = v.elim [] s.hand ∧ w.memory = none ∧
      (∀ card, w.drawn = some card ↔ s.phase = .drawn card ∧ v = some s.mover) ∧
      ∀ seat slot card, inSlot w.rows seat slot = some card ↔ s.slot seat slot = some card ∧
        (s.phase = .over ∨ ∃ mover, v = some mover ∧ JustPeeked u.start.state actions mover seat slot) := by
  have sound := plays.sound
  have fresh := plays.fresh
  simp only [← plays.peek]
  generalize u.start.after actions = m at sound fresh
  refine ⟨take_one, by cases v <;> rfl, rfl, fun card => ?_, fun _ _ _ => fresh.rows sound⟩
  obtain none | ⟨t, one, phase⟩ := sound.held
  · have held : m.table.held.map (·.card) = m.state.phase.held := congrArg Table.held sound.cards
    have : m.state.phase ≠ .drawn card := fun phase => by simp [none, phase, Phase.held] at held
    simp [view, Table.map, none, this]
  · have seen := fresh.drawn _ phase t (by simp [one])
    simp [view, Table.map, one, State.toAct, State.ShuffleDue, phase, glimpse, Trace.shownTo]
    grind

/-- S11.5, S11.6: a view with recall holds the whole pile, and counts the round's reshuffles. -/
theorem view_with_recall (plays : u.Plays actions) (v : Viewer) :
    let s := (u.start.after actions).state
    let w := view v true (u.start.after actions)
    w.pile = s.pile ∧ w.memory.map (·.reshuffles) = some (reshufflesIn s.round u.start.state actions) :=
  ⟨rfl, congrArg some plays.reshuffles⟩

end Sk8.Seat
