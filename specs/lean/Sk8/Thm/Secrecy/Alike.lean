import Sk8.Thm.Secrecy.Glimpses
import Sk8.Thm.Secrecy.Stock

/-! # A view adds nothing to the events -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m m' : Moment} {a a' : Action}

/-- All that a view is made from is the same at both moments. -/
structure Alike (v : Viewer) (m m' : Moment) : Prop where
  outwardly : Outwardly m.state m'.state
  reshuffles : m'.reshuffles = m.reshuffles
  peek : m'.peek = m.peek
  hand : handOf v m'.state.hands = handOf v m.state.hands
  known : m'.table.map (glimpse v) = m.table.map (glimpse v)
  stock : (stock m').Perm (stock m)

theorem Alike.refl (v m) : Alike v m m := ⟨.refl _, rfl, rfl, rfl, rfl, .refl _⟩

theorem Alike.next_stock (alike : Alike v m m') (sound : Sound m) (sound' : Sound m') (allowed : Allowed m.state a)
    (allowed' : Allowed m'.state a') (after : Outwardly (perform m.state a) (perform m'.state a'))
    (count : (m'.next a').reshuffles = (m.next a).reshuffles) :
    (Seat.stock (m'.next a')).Perm (Seat.stock (m.next a)) := by
  have out := alike.outwardly
  by_cases dealt : (perform m.state a).phase = .deal
  · simp [Seat.stock, next_table, dealt, after.phase_iff.2 dealt]
  have dealt' := mt (after.phase_iff (phase := .deal)).1 dealt
  by_cases early : (m.next a).reshuffles = 0
  · have other := (sound'.next allowed').stock_early dealt' (count.trans early)
    rw [show (m'.next a').state.options = _ from after.options] at other
    exact other.trans ((sound.next allowed).stock_early dealt early).symm
  rw [stock_next dealt, stock_next dealt']
  by_cases due : m.state.phase = .reshuffle
  · have shuffle {s : State} {a} (phase : s.phase = .reshuffle) (h : Allowed s a) : ∃ cards, a = .shuffle cards := by
      cases a <;> simp [Allowed, phase] at h ⊢
    obtain ⟨_, rfl⟩ := shuffle due allowed
    obtain ⟨_, rfl⟩ := shuffle (out.phase_iff.2 due) allowed'
    have pile : m'.table.pile.map Token.kind = m.table.pile.map Token.kind :=
      map_eq_of_maps (need := True) (g := Token.card)
        (fun _ _ same card => by rw [Token.kind, Token.kind, (Glimpse.mk.inj same).1, card trivial])
        (congrArg Table.pile alike.known)
        fun _ => (congrArg Table.pile sound'.cards).trans (out.pile.trans (congrArg Table.pile sound.cards).symm)
    refine perm_iff_count.2 fun k => ?_
    have one := sound.stock_reshuffle due allowed k
    have other := sound'.stock_reshuffle (out.phase_iff.2 due) allowed' k
    rw [pile, alike.stock.count_eq, out.toShuffle, alike.reshuffles] at other
    omega
  simp only [Moment.next, if_neg dealt, Moment.origin, if_neg due] at early
  have inPlay {m : Moment} {a} (sound : Sound m) (allowed : Allowed m.state a) (late : m.reshuffles ≠ 0) :
      m.state.phase.inPlay := by
    have := mt sound.early late
    cases phase : m.state.phase <;> simp [phase, Phase.inPlay] at this ⊢
    cases a <;> simp [Allowed, State.ShuffleDue, phase] at allowed
  exact ((sound'.moved_perm allowed' (inPlay sound' allowed' (alike.reshuffles ▸ early))
    (mt (out.phase_iff (phase := .reshuffle)).1 due)).map _).trans
    (alike.stock.trans ((sound.moved_perm allowed (inPlay sound allowed early) due).map _).symm)

theorem Alike.next (alike : Alike v m m') (sound : Sound m) (sound' : Sound m') (allowed : Allowed m.state a)
    (allowed' : Allowed m'.state a') (told : events v m' a' = events v m a) : Alike v (m.next a) (m'.next a') := by
  obtain ⟨told, outcome⟩ := cons.inj told
  have out := alike.outwardly
  have h : Abreast v m a m' a' := ⟨sound.ready allowed, sound'.ready allowed', out, alike.reshuffles, alike.hand⟩
  have same := sameMove_of_told told
  have sight := h.sight told
  have moved := h.glimpse_moved sound sound' alike.known told
  have after := h.perform same sight.pile
    (by simpa [← sound.moved, ← sound'.moved, Table.map] using congrArg (·.deck.length) moved) (h.rows outcome)
  have deal := after.phase_iff (phase := .deal)
  have count := next_reshuffles out after alike.reshuffles
  refine ⟨after, count, ?_, ?_, ?_, alike.next_stock sound sound' allowed allowed' after count⟩
  · cases same <;> simp only [Moment.next, alike.peek, after.scored, out.mover]
  · show handOf v (tableOf (perform m'.state a')).hands = handOf v (tableOf (perform m.state a)).hands
    simp only [h.ready.leaves.table, h.ready'.leaves.table, deal, out.players]
    split
    · rfl
    · exact sight.hand
  · simp only [next_table, deal, out.players]
    split
    · rfl
    have looks : m'.played a' = look (m'.moved a') m.state.mover a (scored (perform m.state a)) := by
      rw [Moment.played, after.scored, out.mover]
      cases same <;> rfl
    rw [looks]
    refine glimpse_look moved ?_ ?_ <;> rw [sound.moved, sound'.moved]
    · exact sight
    · exact h.rows outcome

theorem outcome_follows (s t : State) : ∀ e ∈ outcome s t, e.move.isNone := by
  have scoring : ∀ e ∈ scoring s.round t, e.move.isNone := by
    unfold scoring
    split
    · nofun
    · exact forall_mem_append.2 ⟨fun e mem => by obtain ⟨_, _, rfl⟩ := mem_mapIdx.1 mem; rfl,
        forall_mem_singleton.2 rfl⟩
  unfold outcome
  repeat' split
  all_goals first
    | exact scoring
    | exact forall_mem_singleton.2 rfl
    | exact forall_mem_append.2 ⟨scoring, forall_mem_singleton.2 rfl⟩
    | nofun

/-- A log shows where the events of each action end. -/
theorem first_events (v m a rest) : events v m a =
    (log v m (a :: rest)).take 1 ++ ((log v m (a :: rest)).drop 1).takeWhile (·.move.isNone) := by
  show _ = _ :: (outcome _ _ ++ log v (m.next a) rest).takeWhile _
  rw [takeWhile_append_of_pos (outcome_follows _ _)]
  cases rest <;> simp [log, Moment.steps, events, actionEvent_move]

theorem Alike.after {actions others} (alike : Alike v m m') (sound : Sound m) (sound' : Sound m')
    (accepted : (run m.state actions).isSome) (accepted' : (run m'.state others).isSome)
    (told : log v m' others = log v m actions) : Alike v (m.after actions) (m'.after others) := by
  induction actions generalizing m m' others with
  | nil => cases others with
    | nil => exact alike
    | cons => cases told
  | cons a rest ih =>
    obtain _ | ⟨a', others⟩ := others
    · cases told
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    obtain ⟨allowed', accepted'⟩ := accepted_cons.1 accepted'
    have first : events v m' a' = events v m a := by rw [first_events v m a rest, first_events v m' a' others, told]
    exact ih (m' := m'.next a') (alike.next sound sound' allowed allowed' first) (sound.next allowed)
      (sound'.next allowed') accepted accepted' (append_inj told (congrArg length first)).2

/-- A pool is its origin's stock, less the cards that the viewer has been shown. -/
theorem count_unseen (v) (m : Moment) (origin c) : count c (unseen v m.table origin) +
    (m.table.map (glimpse v)).all.countP (fun g => g.trace.origin = origin && g.card = some c) =
      count (origin, c) (stock m) := by
  rw [Table.all_map, unseen, stock]
  induction m.table.all with
  | nil => rfl
  | cons t ts ih => grind [glimpse, Token.kind]

theorem Alike.pools (alike : Alike v m m') : pools v m' = pools v m := by
  have same origin c : count c (unseen v m'.table origin) = count c (unseen v m.table origin) := by
    have one := count_unseen v m origin c
    have other := count_unseen v m' origin c
    rw [alike.known, alike.stock.count_eq] at other
    omega
  simp only [Seat.pools, inOrder, same, alike.reshuffles, alike.outwardly.options]

theorem Outwardly.toAct {s s' : State} (h : Outwardly s s') : s'.toAct = s.toAct := by
  cases s; obtain ⟨_, _, _, _, _ | _⟩ := h <;> rfl

theorem Outwardly.legalActions {s s' : State} (h : Outwardly s s') (hand : handOf v s'.hands = handOf v s.hands)
    (mover : v = s.toAct) : legalActions s' = legalActions s := by
  subst mover
  obtain ⟨_, _, _, _, _, _, phase⟩ := s
  obtain ⟨_, _, _, _, _ | _⟩ := h
  · cases phase
    case anchor =>
      exact congrArg (fun hand : List Card => hand.eraseDups.flatMap fun c => (range 5).map (Action.anchor c)) hand
    case effect effect _ => cases effect <;> rfl
    all_goals rfl
  · rfl

theorem Alike.view (alike : Alike v m m') (recall) : view v recall m' = view v recall m := by
  have out := alike.outwardly
  have legal : (if v = m.state.toAct then legalActions m'.state else []) =
      if v = m.state.toAct then legalActions m.state else [] := ite_congr rfl (out.legalActions alike.hand) fun _ => rfl
  simp only [Seat.view, memory, inSight, alike.known, alike.pools, alike.hand, alike.peek, alike.reshuffles, out.toAct,
    out.winners, out.deck, out.phase.name, out.phase_iff (phase := .over), legal]
  generalize m'.state = s' at out
  cases out
  rfl

/-- S11.5 to S11.7: two runs from one set-up that tell a viewer the same events give it the same view, with recall or
without. If it is to move, it has the same legal actions. -/
theorem view_adds_nothing {u : SetUp} {actions others : List Action} (plays : u.Plays actions) (plays' : u.Plays others)
    (told : log v u.start others = log v u.start actions) :
    (∀ recall, view v recall (u.start.after others) = view v recall (u.start.after actions)) ∧
      (v = (u.start.after actions).state.toAct →
        legalActions (u.start.after others).state = legalActions (u.start.after actions).state) :=
  have alike := Alike.after (.refl ..) plays.start plays.start plays.2.2 plays'.2.2 told
  ⟨alike.view, alike.outwardly.legalActions alike.hand⟩

end Sk8.Seat
