import Sk8.Thm.Firing
import Sk8.Thm.Moves
import Sk8.Thm.Secrecy.Truth
import Sk8.Thm.SetUp
import Sk8.Thm.Winners

/-! # Every event is true, and none is left out -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m : Moment} {s s' : State} {a : Action} {u : SetUp} {actions : List Action} {n : Nat}

theorem ended_iff (reachable : Reachable s) (step : apply s a = .ok s') :
    ¬s'.InRound s.round ↔ s'.phase = .deal ∨ s'.phase = .over := by
  refine ⟨fun ended => Decidable.or_iff_not_imp_right.2 (next_round_follows reachable step ended · |>.1), ?_⟩
  rintro (deal | over) same
  · by_cases inPlay : s.phase.inPlay
    · cases (reachable.shape step).course inPlay <;> simp_all [Phase.left]
    · simpa [deal, Phase.left] using ((reachable.shape step).setUp inPlay).2.2.2
  · exact same.2 over

theorem inPlay_of_ended (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round) :
    s.phase.inPlay :=
  Decidable.byContradiction fun early => ended ((reachable.shape step).setUp_inRound early)

/-- A step is in the next round only if it has gathered the cards for it, and a reshuffle never does that. -/
theorem round_after (reachable : Reachable s) (step : apply s a = .ok s') :
    if s'.phase = .deal then s'.round = s.round + 1 else s'.round = s.round := by
  split
  next deal =>
    exact (next_round_follows reachable step ((ended_iff reachable step).2 (.inl deal)) (by simp [deal])).2.1
  next other =>
    by_cases same : s'.InRound s.round
    · exact same.1
    · obtain ⟨_, round, -, ⟨-, rfl⟩ | ⟨-, rfl⟩⟩ := reachable.endRound step same
      · exact round
      · exact absurd rfl other

theorem Sound.reshuffles (sound : Sound m) (accepted : (run m.state actions).isSome) :
    m.state.round ≤ (m.after actions).state.round ∧ (m.after actions).reshuffles =
      (if m.state.round = (m.after actions).state.round then m.reshuffles else 0) +
        reshufflesIn (m.after actions).state.round m.state actions := by
  induction actions generalizing m with
  | nil => simp [Moment.after, reshufflesIn]
  | cons a rest ih =>
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    have later := ih (sound.next allowed) accepted
    have round := round_after sound.reachable (apply_eq_ok.2 ⟨allowed, rfl⟩)
    rw [show m.after (a :: rest) = (m.next a).after rest from rfl, reshufflesIn]
    generalize (m.next a).after rest = last at later
    simp only [Moment.next, Moment.origin] at later
    grind

/-- The model's count of reshuffles is the number that this round has had. -/
theorem SetUp.Plays.reshuffles (plays : u.Plays actions) :
    (u.start.after actions).reshuffles = reshufflesIn (u.start.after actions).state.round u.start.state actions := by
  simpa [show u.start.reshuffles = 0 from rfl] using (plays.start.reshuffles plays.2.2).2

theorem slot_in_play {seat slot} (reachable : Reachable s) (inPlay : s.phase.inPlay) (seated : seat < s.players)
    (inRow : slot < 5) : s.slot seat slot = some (cardAt s.rows seat slot) := by
  have five := (rows_are_full reachable inPlay).2.1 seat seated
  rw [slot_of_full five, show cardAt s.rows seat slot = (s.row seat).getD slot default from rfl]
  simp [five, inRow]

theorem inOrder_toShuffle (reachable : Reachable s) (due : s.phase = .reshuffle) :
    (inOrder s.options.edition s.toShuffle).Perm s.toShuffle := by
  refine perm_iff_count.2 fun c => ?_
  rw [inOrder, count_replicates]
  split
  · rfl
  · refine (count_eq_zero.2 fun mem => ‹¬_› ((cards_conserved reachable).subset ?_)).symm
    simp only [State.toShuffle, due] at mem
    simp [State.cards, mem_of_mem_drop mem]

theorem action_is_true (sound : Sound m) (step : apply m.state a = .ok s') :
    (actionEvent v m a).TrueOf v m.reshuffles m.state a s' := by
  have reachable := sound.reachable
  have mover := reachable.inv.mover
  obtain ⟨allowed, eq⟩ := apply_eq_ok.1 step
  have acts (move : ∀ cards, a ≠ .shuffle cards) : m.state.toAct = some m.state.mover := by
    cases phase : m.state.phase <;> simp [State.toAct, State.ShuffleDue, phase] <;>
      simpa [legalActions, phase] using mem_legalActions.2 ⟨allowed, move⟩
  cases a with
  | shuffle cards =>
    obtain phase | phase := allowed.1 <;> simp only [actionEvent, eq, perform, phase, reduceCtorEq, if_true, if_false]
    · exact ⟨phase, rfl, rfl, by cases v <;> rfl⟩
    · exact ⟨phase, rfl, (inOrder_toShuffle reachable phase).trans allowed.2.symm⟩
  | anchor card slot =>
    refine ⟨acts nofun, card, rfl, (anchor_lies_in_its_slot reachable step).1, rfl, ?_⟩
    obtain ⟨before, after, hand, first, -, under⟩ := others_go_under reachable step
    split
    · exact ⟨(perm_cons_erase allowed.2.1).symm, by rwa [hand, erase_append_right _ first, erase_cons_head]⟩
    · rfl
  | draw =>
    obtain ⟨card, phase, top⟩ := (draw_lifts_the_top_card reachable step).1
    exact ⟨acts nofun, rfl, card, phase, by rw [top]; rfl⟩
  | swap =>
    obtain ⟨⟨_, phase⟩, inRow⟩ := allowed
    exact ⟨acts nofun, rfl, slot_in_play reachable (phase ▸ rfl) mover inRow⟩
  | discard => exact allowed.elim fun _ phase => ⟨acts nofun, rfl, by rw [phase]; rfl⟩
  | take =>
    obtain ⟨_, _, top⟩ := exists_cons_of_ne_nil allowed.2.1
    exact ⟨acts nofun, rfl, by rw [top]; rfl, slot_in_play reachable (allowed.1 ▸ rfl) mover allowed.2.2⟩
  | peek => exact ⟨acts nofun, rfl, _, slot_in_play reachable (allowed.1 ▸ rfl) allowed.2.1 allowed.2.2, rfl⟩
  | switch => exact ⟨acts nofun, rfl⟩
  | skip =>
    obtain ⟨effect, phase⟩ := allowed
    refine ⟨acts nofun, rfl, effect, phase, ?_⟩
    have fires := sound.fired effect phase
    generalize m.state.pile.getD 0 default = top at fires
    cases top <;> cases fires <;> rfl
  | drop => exact ⟨acts nofun, rfl, (call_is_the_whole_turn reachable step).1⟩

theorem result_is_true (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round) :
    s'.latestRows.length = s.players ∧ ∃ result, s'.lastRound = some result ∧ result.TrueOf s s' := by
  have inPlay := inPlay_of_ended reachable step ended
  have size : s'.latestRows.length = s.players := by
    obtain same | ⟨_, moves⟩ := (reachable.shape step).latestRows inPlay
    · exact same ▸ (rows_are_full reachable inPlay).1
    · exact (moves.laid reachable.inv).full.1
  have seated := fun c => caller_lt (c := c) reachable step
  obtain ⟨pile, rows, rfl⟩ := reachable.ended step ended
  let t : State := { s with pile, rows }
  have scored : Scored t t.endTurn := scored_endTurn t
  have last : t.endTurn.lastRound = t.scoreRound.lastRound := by
    rw [State.endTurn, if_pos (endTurn_ended (s := t) ended)]
    simp only [State.endRound]
    split <;> rfl
  refine ⟨size, _, last, scored.rows.symm, ?_, rfl, ?_, map_congr_left fun seat mem => ?_⟩
  · rw [latestRows_endTurn] at size ⊢
    have all : (range s.players).map (rows.getD · []) = rows :=
      (map_getD_range rows [] (Nat.le_of_eq size.symm)).trans (take_of_length_le (Nat.le_of_eq size))
    exact (map_map ..).symm.trans (congrArg (map (shownReading s.options.edition)) all)
  · rw [Option.any_eq_true]
    exact exists_congr fun c => and_congr_right fun called => scored.lands (seated c called)
  · have : t.endTurn.score seat = s.score seat + t.points t.shown seat := by
      rw [State.score, scores_endTurn, if_neg ended]
      exact getD_map_range _ _ (mem_range.1 mem)
    show _ = t.endTurn.score seat - _
    omega

theorem scoring_is_true (reachable : Reachable s) (step : apply s a = .ok s') (ended : ¬s'.InRound s.round) :
    ∀ event ∈ scoring s.round s', event.TrueOf v n s a s' := by
  obtain ⟨-, result, last, real⟩ := result_is_true reachable step ended
  simp only [scoring, last, forall_mem_append, forall_mem_singleton, real.rows, real.readings]
  refine ⟨fun event mem => ?_, ended, rfl, rfl, last, real⟩
  obtain ⟨seat, lt, rfl⟩ := mem_mapIdx.1 mem
  exact ⟨ended, by simp, by simp⟩

theorem outcome_is_true (reachable : Reachable s) (step : apply s a = .ok s') :
    ∀ event ∈ outcome s s', event.TrueOf v n s a s' := by
  unfold outcome
  split
  next turn =>
    split
    · exact forall_mem_singleton.2 ⟨‹_›, turn, rfl⟩
    · nofun
  next effect fired =>
    have top : s'.pile.getD 0 default = effect.card := by
      simp [← head?_eq_getElem?, (firing_keeps_the_turn step fired).1]
    exact forall_mem_singleton.2
      ⟨by simp [State.toAct, State.ShuffleDue, fired], top ▸ (fires_iff step _).1 fired, effect, fired, top⟩
  next deal => exact scoring_is_true reachable step ((ended_iff reachable step).2 (.inl deal))
  next over =>
    exact forall_mem_append.2 ⟨scoring_is_true reachable step fun same => same.2 over,
      forall_mem_singleton.2 ⟨over, rfl, rfl, winners_iff (reachable.step step)⟩⟩
  next => nofun

/-- S11.1 to S11.4: after any run, whatever a viewer is told of the next action is true. -/
theorem events_are_true (plays : u.Plays actions) (step : apply (u.start.after actions).state a = .ok s') (v : Viewer) :
    let m := u.start.after actions
    ∀ event ∈ events v m a, event.TrueOf v (reshufflesIn m.state.round u.start.state actions) m.state a s' := by
  intro m
  rw [← plays.reshuffles, events, ← (apply_eq_ok.1 step).2]
  exact forall_mem_cons.2 ⟨action_is_true plays.sound step, outcome_is_true plays.sound.reachable step⟩

/-- S11.1: everyone is told of the blind deal, a firing, each row that is turned up, and the end of a round and of the
match, whenever an action brings them. -/
theorem events_are_complete (reachable : Reachable m.state) (step : apply m.state a = .ok s') (v : Viewer) :
    (m.state.phase = .anchor → s'.phase ≠ .anchor → ∃ size, .blindDealt size ∈ events v m a) ∧
    (∀ effect, s'.phase = .effect effect → ∃ seat card, .fired seat card ∈ events v m a) ∧
    (¬s'.InRound m.state.round → (∀ seat < m.state.players, ∃ row reading, .revealed seat row reading ∈ events v m a) ∧
      ∃ round result scores, .roundEnded round result scores ∈ events v m a) ∧
    (s'.phase = .over → ∃ winners scores, .matchEnded winners scores ∈ events v m a) := by
  have told {event} (mem : event ∈ outcome m.state s') : event ∈ events v m a :=
    mem_cons_of_mem _ ((apply_eq_ok.1 step).2 ▸ mem)
  refine ⟨fun phase last => ⟨s'.deck.length, told ?_⟩, fun _ fired => ⟨s'.mover, s'.pile.getD 0 default, told ?_⟩,
    fun ended => ?_, fun over => ⟨s'.winners, s'.scores, told (by simp [outcome, over])⟩⟩
  · have allowed := (apply_eq_ok.1 step).1
    cases a <;> simp [Allowed, State.ShuffleDue, phase] at allowed
    simp [outcome, phase, ((reachable.after_anchor step).2.2.resolve_left (last ·.1)).1]
  · simp only [outcome, fired, mem_singleton]
  · obtain ⟨size, result, last, real⟩ := result_is_true reachable step ended
    have told {event} (mem : event ∈ scoring m.state.round s') : event ∈ events v m a :=
      told (by obtain phase | phase := (ended_iff reachable step).1 ended <;> simp [outcome, phase, mem])
    simp only [scoring, last] at told
    refine ⟨fun seat lt => ?_, _, _, _, told (mem_append_right _ (mem_singleton_self _))⟩
    have lt : seat < (result.rows.zip result.readings).length := by simpa [real.rows, real.readings, size]
    exact ⟨_, _, told (mem_append_left _ (mem_mapIdx.2 ⟨seat, lt, rfl⟩))⟩

end Sk8.Seat
