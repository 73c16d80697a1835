import Combo.Thm.Secrecy.Views

/-! A view adds nothing to the events. -/

namespace Combo

variable {s s' t t' : State} {viewer : Viewer} {seat : Nat} {move : Move}

/-- States with one view differ only in the cards in hands and set aside. -/
theorem view_eq_iff : view viewer s = view viewer s' ↔ ∃ hands aside, s' = { s with hands, aside } ∧
    s.hands.map List.length = hands.map List.length ∧ s.handOf viewer = s'.handOf viewer := by
  constructor
  · cases s; cases s'
    simp +contextual [view]
  · rintro ⟨_, _, rfl, sizes, hand⟩
    simp only [view, sizes, hand]

theorem sizes_after_play {card : Card} {side : End} (ok : moveRefusal s seat (.play card side) = none) :
    (moveCards s seat (.play card side)).hands.map List.length =
      (s.hands.map List.length).set seat ((s.hands.map List.length).getD seat 0 - 1) := by
  have held : card.upright ∈ s.hand seat := by simpa [moveRefusal] using ok
  simp only [moveCards, List.map_set, List.length_erase_of_mem held]
  grind [State.hand]

theorem view_moveCards (same : view viewer s = view viewer s') (ok : moveRefusal s seat move = none)
    (ok' : moveRefusal s' seat move = none) :
    view viewer (moveCards s seat move) = view viewer (moveCards s' seat move) := by
  obtain ⟨hands, aside, rfl, sizes, hand⟩ := view_eq_iff.1 same
  refine view_eq_iff.2 ⟨_, aside, rfl, ?_⟩
  cases move with
  | play card side =>
    refine ⟨(sizes_after_play ok).trans (sizes ▸ (sizes_after_play ok').symm), ?_⟩
    cases viewer with
    | none => rfl
    | some viewer =>
      simp only [State.handOf, Option.elim, inOrder_eq_iff, hand_after_play] at hand ⊢
      split
      next mover => exact (mover ▸ hand).erase _
      next => exact hand
  | _ => exact ⟨sizes, hand⟩

theorem view_endTurn (same : view viewer s = view viewer s') :
    view viewer (endTurn s seat) = view viewer (endTurn s' seat) := by
  obtain ⟨hands, aside, rfl, sizes, hand⟩ := view_eq_iff.1 same
  simp only [endTurn, winRound, voidRound, nextRound, State.score]
  have either {c : Prop} [Decidable c] {a b a' b' : State} (yes : view viewer a = view viewer a')
      (no : view viewer b = view viewer b') :
      view viewer (if c then a else b) = view viewer (if c then a' else b') := by
    split <;> assumption
  split
  · exact either (view_eq_iff.2 ⟨_, _, rfl, sizes, hand⟩) rfl
  · exact either rfl (view_eq_iff.2 ⟨_, _, rfl, sizes, hand⟩)

/-- One move, made in two states with one view, gives the same events and leaves the same view. -/
theorem same_move (same : view viewer s = view viewer s') (h : apply s (.move move) = .ok t)
    (h' : apply s' (.move move) = .ok t') :
    view viewer t = view viewer t' ∧ events viewer s (.move move) t = events viewer s' (.move move) t' := by
  obtain ⟨seat, turn, ok, after⟩ := apply_move.1 h
  have ⟨ok', after'⟩ := (apply_turn ((congrArg View.phase same).symm.trans turn)).1 h'
  have next : view viewer t = view viewer t' := after ▸ after' ▸ view_endTurn (view_moveCards same ok ok')
  refine ⟨next, ?_⟩
  obtain ⟨_, _, rfl, _⟩ := view_eq_iff.1 same
  obtain ⟨_, _, rfl, _⟩ := view_eq_iff.1 next
  simp only [events, turn, endEvents]

/-- C2.3: a hand holds the cards at the places that are dealt to its seat. -/
theorem hand_dealFrom {players first : Nat} {hands : List (List Card)} (two : 2 ≤ players)
    (size : hands.length = players) (seated : first < players) (cards : List Card) :
    (dealFrom players first hands cards).getD seat [] = hands.getD seat [] ++
      ((List.range cards.length).filter fun place => (first + place) % players = seat).map (cards.getD · .wild) := by
  induction cards generalizing first hands with
  | nil => simp [dealFrom]
  | cons top rest ih =>
    rw [dealFrom, ih (by simpa using size) (nextSeat_lt two _), List.length_cons, List.range_succ_eq_map]
    rw [List.filter_cons, List.filter_map, Nat.add_zero, Nat.mod_eq_of_lt seated]
    by_cases mine : first = seat
    · simp [← mine, Function.comp_def, nextSeat, Nat.add_assoc, Nat.add_comm 1, size, seated]
    · simp [mine, Function.comp_def, nextSeat, Nat.add_assoc, Nat.add_comm 1]

theorem hand_deal {order : List Card} (w : WellFormed s) (h : apply s (.shuffle order) = .ok t) (seat : Nat) :
    t.hand seat = ((List.range (dealt s.players)).filter (dealtTo s · = seat)).map (cardAt order) := by
  obtain ⟨_, perm, rfl⟩ := apply_shuffle.1 h
  have size : order.length = 18 := by simpa [deck] using perm.length_eq
  have enough : dealt s.players ≤ 18 := by rcases w.players with p | p | p | p <;> simp [p, dealt, handSize]
  have empty : (List.replicate s.players ([] : List Card)).getD seat [] = [] := by grind
  rw [State.hand, deal, hand_dealFrom w.setup.1 (by simp) w.setup.2.2.1, empty]
  simp only [List.nil_append, List.length_take, List.length_map, size, Nat.min_eq_left enough, dealtTo]
  refine List.map_congr_left fun place among => ?_
  have : place < dealt s.players := List.mem_range.1 (List.mem_filter.1 among).1
  simp [cardAt, this, show place < order.length by omega]

/-- Two deals leave one view if they give the viewer the same hand. -/
theorem same_deal {order other : List Card} (w : WellFormed s) (w' : WellFormed s')
    (same : view viewer s = view viewer s') (h : apply s (.shuffle order) = .ok t)
    (h' : apply s' (.shuffle other) = .ok t') (hand : t.handOf viewer = t'.handOf viewer) :
    view viewer t = view viewer t' := by
  obtain ⟨_, _, rfl, _⟩ := view_eq_iff.1 same
  have lengths (seat) : (t.hand seat).length = (t'.hand seat).length := by
    simp only [hand_deal w h, hand_deal w' h', List.length_map]
    rfl
  obtain ⟨_, _, rfl⟩ := apply_shuffle.1 h
  obtain ⟨_, _, rfl⟩ := apply_shuffle.1 h'
  refine view_eq_iff.2 ⟨_, _, rfl, List.ext_getElem (by simp [deal, length_dealFrom]) fun seat a b => ?_, hand⟩
  simp only [List.length_map, deal] at a b
  simpa [State.hand, deal, a, b] using lengths seat

theorem log_cons {α : Type} {tell : State → Action → State → List α} {action : Action} {rest : List Action}
    (h : apply s action = .ok t) : log tell s (action :: rest) = tell s action t ++ log tell t rest := by
  simp only [log, h]

theorem events_ne_nil {action : Action} : events viewer s action t ≠ [] := by
  unfold events; split <;> simp

theorem views_follow_events {actions others : List Action} (r : Reachable s) (r' : Reachable s')
    (same : view viewer s = view viewer s') (h : run s actions = some t) (h' : run s' others = some t')
    (told : log (events viewer) s actions = log (events viewer) s' others) : view viewer t = view viewer t' := by
  induction actions generalizing s s' others with
  | nil =>
    cases others with
    | nil => cases h; cases h'; exact same
    | cons =>
      have ⟨_, step, _⟩ := run_cons.1 h'
      rw [log_cons step] at told
      simp [log, events_ne_nil] at told
  | cons action rest ih =>
    have ⟨u, step, later⟩ := run_cons.1 h
    rw [log_cons step] at told
    cases others with
    | nil => simp [log, events_ne_nil] at told
    | cons other others =>
      have ⟨u', step', later'⟩ := run_cons.1 h'
      rw [log_cons step'] at told
      suffices view viewer u = view viewer u' ∧ events viewer s action u = events viewer s' other u' from
        ih (r.step step) (r'.step step') this.1 later later' (List.append_cancel_left (this.2 ▸ told))
      have phase : s'.phase = s.phase := (congrArg View.phase same).symm
      cases action with
      | shuffle order =>
        have due := (apply_shuffle.1 step).1
        cases other with
        | move => simp [apply, phase, due] at step'
        | shuffle other =>
          simp only [events, phase, due, List.singleton_append, List.cons.injEq, Event.dealt.injEq] at told
          exact ⟨same_deal r.wellFormed r'.wellFormed same step step' told.1.2.2.2, by simp [events, told.1]⟩
      | move move =>
        have ⟨seat, turn, _⟩ := apply_move.1 step
        cases other with
        | shuffle => simp [apply, phase, turn] at step'
        | move other =>
          simp only [events, phase, turn, List.cons_append, List.cons.injEq] at told
          obtain rfl : move = other := by
            have first := told.1
            cases move <;> cases other <;> simp [moveEvent] at first <;> simp [first]
          exact same_move same step step'

/-- Two runs from one state that give a viewer the same events give it the same view, and the same legal moves. -/
theorem view_adds_nothing {actions others : List Action} (r : Reachable s) (h : run s actions = some t)
    (h' : run s others = some t') (told : log (events viewer) s actions = log (events viewer) s others) :
    view viewer t = view viewer t' ∧
      (viewer.map Phase.turn = some t.phase → ∀ move, move ∈ legal t ↔ move ∈ legal t') := by
  have same := views_follow_events r r rfl h h' told
  refine ⟨same, fun mover move => ?_⟩
  have phase : t'.phase = t.phase := (congrArg View.phase same).symm
  simpa only [view_offers_legal, phase, mover, true_and] using (same ▸ Iff.rfl :
    move ∈ (view viewer t).legal ↔ move ∈ (view viewer t').legal)

end Combo
