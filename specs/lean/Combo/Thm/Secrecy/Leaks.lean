import Combo.Thm.Secrecy.Events

/-! Nothing leaks: cards that a viewer is not shown can be exchanged, and the viewer is told the same. -/

namespace Combo

variable {start s s' t : State} {viewer : Viewer} {seat : Nat} {order other : List Card} {held : List Nat}

/-- The hands of `s` are the places `held` of a shuffle that was made in `start`. -/
def Holds (start : State) (order : List Card) (held : List Nat) (s : State) : Prop :=
  ∀ seat card,
    (s.hand seat).count card = held.countP fun place => dealtTo start place = seat ∧ cardAt order place = card

theorem holds_deal (w : WellFormed s) (h : apply s (.shuffle order) = .ok t) :
    Holds s order (List.range (dealt s.players)) t := by
  intro seat card
  simp only [hand_deal w h, List.count, List.countP_map, List.countP_filter]
  exact List.countP_congr (by simp [and_comm])

theorem Holds.can_play {card : Card} {side : End} (holds : Holds start order held s) :
    moveRefusal s seat (.play card side) = none ↔
      ∃ place ∈ held, dealtTo start place = seat ∧ cardAt order place = card.upright := by
  have := holds seat card.upright
  have : card.upright ∈ s.hand seat ↔ _ := List.count_pos_iff.symm.trans (this ▸ List.countP_pos_iff)
  simpa [moveRefusal] using this

theorem Holds.play {card : Card} {side : End} {place : Nat} (holds : Holds start order held s) (among : place ∈ held)
    (it : dealtTo start place = seat ∧ cardAt order place = card.upright) :
    Holds start order (held.erase place) (moveCards s seat (.play card side)) := by
  intro owner kind
  have before := holds owner kind
  rw [(List.perm_cons_erase among).countP_eq, List.countP_cons] at before
  rw [hand_after_play]
  grind

/-- A move that is legal after one shuffle is legal after the other, and takes the same place out of a hand. -/
theorem move_carries_over {move : Move} {later : List Action} (same : view viewer s = view viewer s')
    (holds : Holds start order held s) (holds' : Holds start other held s') (ok : moveRefusal s seat move = none)
    (kept : ∀ place ∈ faceUp start order seat held (.move move :: later), cardAt other place = cardAt order place) :
    moveRefusal s' seat move = none ∧ ∃ left, Holds start order left (moveCards s seat move) ∧
      Holds start other left (moveCards s' seat move) ∧
      ∀ place ∈ faceUp start order (nextSeat start.players seat) left later,
        cardAt other place = cardAt order place := by
  cases move with
  | play card side =>
    simp only [faceUp] at kept
    split at kept
    next place found =>
      have among := List.mem_of_find?_eq_some found
      have it : dealtTo start place = seat ∧ cardAt order place = card.upright := by simpa using List.find?_some found
      have it' := And.intro it.1 ((kept place (.head _)).trans it.2)
      exact ⟨holds'.can_play.2 ⟨place, among, it'⟩, _, holds.play among it, holds'.play among it',
        fun place later => kept place (.tail _ later)⟩
    next missing =>
      have ⟨place, among, it⟩ := holds.can_play.1 ok
      exact absurd (decide_eq_true it) (List.find?_eq_none.1 missing place among)
  | _ =>
    obtain ⟨_, _, rfl, _⟩ := view_eq_iff.1 same
    exact ⟨ok, held, holds, holds', kept⟩

/-- Once the round is over, the exchanged cards are gathered or the match has ended, and so they no longer matter. -/
theorem after_the_round {later : List Action} (same : view viewer s = view viewer s')
    (ended : ∀ seat, s.phase ≠ .turn seat) (h : run s later = some t) :
    (run s' later).isSome ∧ log (events viewer) s' later = log (events viewer) s later := by
  obtain ⟨hands, aside, rfl, _⟩ := view_eq_iff.1 same
  cases later with
  | nil => exact ⟨rfl, rfl⟩
  | cons action rest =>
    have ⟨u, step, played⟩ := run_cons.1 h
    cases action with
    | move => have ⟨seat, turn, _⟩ := apply_move.1 step; exact absurd turn (ended seat)
    | shuffle next =>
      have step' : apply { s with hands, aside } (.shuffle next) = .ok u := apply_shuffle.2 (apply_shuffle.1 step :)
      rw [run_cons.2 ⟨u, step', played⟩, log_cons step, log_cons step']
      exact ⟨rfl, rfl⟩

theorem rest_of_the_round {later : List Action} (same : view viewer s = view viewer s') (turn : s.phase = .turn seat)
    (players : s.players = start.players) (holds : Holds start order held s) (holds' : Holds start other held s')
    (kept : ∀ place ∈ faceUp start order seat held later, cardAt other place = cardAt order place)
    (h : run s later = some t) :
    (run s' later).isSome ∧ log (events viewer) s' later = log (events viewer) s later := by
  induction later generalizing s s' seat held with
  | nil => exact ⟨rfl, rfl⟩
  | cons action rest ih =>
    have ⟨u, step, played⟩ := run_cons.1 h
    cases action with
    | shuffle => simp [apply, turn] at step
    | move move =>
      have ⟨ok, after⟩ := (apply_turn turn).1 step
      have ⟨ok', left, holds, holds', kept⟩ := move_carries_over same holds holds' ok kept
      generalize after' : endTurn (moveCards s' seat move) seat = u'
      have step' := (apply_turn ((congrArg View.phase same).symm.trans turn)).2 ⟨ok', after'.symm⟩
      have ⟨next, told⟩ := same_move same step step'
      suffices (run u' rest).isSome ∧ log (events viewer) u' rest = log (events viewer) u rest by
        simpa [log_cons step, log_cons step', told, run, step', Except.toOption] using this
      by_cases goes_on : ∃ rival, u.phase = .turn rival
      · have ⟨rival, goes_on⟩ := goes_on
        have goes_on' : u'.phase = .turn rival := (congrArg View.phase next).symm.trans goes_on
        subst after after'
        have ⟨_, _, passed, plain⟩ := endTurn_goes_on goes_on
        have plain' := (endTurn_goes_on goes_on').2.2.2
        exact ih next goes_on (plain ▸ players) (plain ▸ holds) (plain' ▸ holds')
          (passed ▸ (players ▸ kept :)) played
      · exact after_the_round next (not_exists.1 goes_on) played

/-- C10.1, C10.2: take any run, and rearrange the cards of one shuffle that a viewer is never shown. The very same
moves and later shuffles are then legal, and give the viewer the same events. -/
theorem nothing_leaks (viewer : Viewer) (s : State) (order other : List Card) (later : List Action) (r : Reachable s)
    (legal : (run s (.shuffle order :: later)).isSome) (rearranged : other.Perm order)
    (kept : ∀ place ∈ shown viewer s order later, cardAt other place = cardAt order place) :
    (run s (.shuffle other :: later)).isSome ∧
      log (events viewer) s (.shuffle other :: later) = log (events viewer) s (.shuffle order :: later) := by
  have w := r.wellFormed
  have ⟨_, h⟩ := Option.isSome_iff_exists.1 legal
  have ⟨u, step, played⟩ := run_cons.1 h
  obtain ⟨due, perm, rfl⟩ := apply_shuffle.1 step
  have step' : apply s (.shuffle other) = .ok _ := apply_shuffle.2 ⟨due, (rearranged.map _).trans perm, rfl⟩
  have hand : (deal s (order.map Card.upright)).handOf viewer = (deal s (other.map Card.upright)).handOf viewer := by
    cases viewer with
    | none => rfl
    | some seat =>
      simp only [State.handOf, Option.elim, hand_deal w step, hand_deal w step']
      refine congrArg _ (List.map_congr_left fun place own => (kept place (List.mem_append_left _ ?_)).symm)
      simpa [eq_comm] using own
  have ⟨legal', told⟩ := rest_of_the_round (start := s) (same_deal w w rfl step step' hand) rfl rfl
    (holds_deal w step) (holds_deal w step') (fun place up => kept place (List.mem_append_right _ up)) played
  refine ⟨by simpa [run, step', Except.toOption] using legal', ?_⟩
  simp only [log_cons step, log_cons step', told, events, due, hand]
  rfl

theorem events_keep_secrets : KeepsSecrets events := nothing_leaks

/-- A planted leak: each step also tells whether the seat that moved still holds a wild. -/
def leakyEvents (viewer : Viewer) (s : State) (action : Action) (after : State) : List (Event × Bool) :=
  (events viewer s action after).map fun event =>
    (event, match s.phase with | .turn seat => Card.wild ∈ after.hand seat | _ => false)

/-- The statement of `nothing_leaks` is false of the planted leak. `p1` plays once, and `p2` can tell whether the wild
is in the hand of `p1` or set aside. -/
theorem planted_leak_is_caught : ¬KeepsSecrets leakyEvents := fun keeps =>
  absurd (keeps (some 1) (newGame 5 0 {}) deck ((deck.set 5 .wild).set 17 (.double .C .T))
    [.move (.play (.double .H .C) .left)] (.start (by decide)) (by decide +kernel) (by decide +kernel)
    (by decide +kernel)).2 (by decide +kernel)

end Combo
