import Sk8.Thm.Invariant
import Sk8.Thm.Step

/-! # Every step keeps the invariant -/

namespace Sk8

open List

variable {s s' : State} {a : Action}

theorem inv_startTurn {seat} (seated : Seated s) (laid : Laid s []) (lt : seat < s.players) (going : Going s seat) :
    Inv (s.startTurn seat) := by
  refine ⟨⟨seated.valid, seated.dealer, lt⟩, ?_⟩
  unfold State.startTurn
  split <;> exact ⟨{ laid with }, { going with }, ‹_›⟩

theorem inv_endTurn (seated : Seated s) (laid : Laid s []) (caller : ∀ c, s.caller = some c → c < s.players) :
    Inv s.endTurn := by
  obtain ⟨goesOn, eq⟩ | ⟨-, eq | eq⟩ := endTurn_cases s <;> rw [eq]
  · refine inv_startTurn { seated with } { laid with } (nextSeat_lt seated.mover) ⟨?_, ?_⟩ <;>
      grind [State.roundEnds]
  · exact ⟨{ seated with }, { laid with }⟩
  · have dealer : (if s.options.dealerRotates then nextSeat s.players s.dealer else s.dealer) < s.players := by
      split
      · exact nextSeat_lt seated.dealer
      · exact seated.dealer
    exact ⟨⟨seated.valid, dealer, dealer⟩, rfl, rfl, rfl, rfl, rfl, rfl, rfl⟩

theorem inv_deal {cards} (inv : Inv s) (phase : s.phase = .deal) (perm : cards.Perm s.options.edition.cards) :
    Inv (s.deal cards) := by
  obtain ⟨mover, turns, caller, -, pile, -, rows⟩ := inv.at phase
  have first : distance s.players s.dealer s.mover = 0 := by simp [distance, mover]
  refine ⟨{ inv.toSeated with }, turns, caller, fun c => ?_, pile, ?_, ?_, ?_, fun seat lt _ => ?_⟩
  · have := count_shares (c := c) s cards 3 inv.dealer (by have := inv.enough; have := perm.length_eq; omega)
    have := count_take_drop (c := c) cards (3 * s.players)
    have := perm.count_eq c
    simp only [State.deal, pile, rows, flatten_replicate_nil, count_nil]
    omega
  · simp [State.deal, State.seats]
  · simp [State.deal, rows]
  · simp [State.deal, first]
  · have lt : seat < s.players := lt
    simp [State.deal, State.hand, State.row, State.seats, rows, lt]

theorem Anchoring.layAnchor {card} (h : Anchoring s (distance s.players s.dealer s.mover)) (seated : Seated s)
    (mem : card ∈ s.hand s.mover) (slot : Nat) :
    Anchoring (s.layAnchor card slot) (distance s.players s.dealer s.mover + 1) := by
  have mover := seated.mover
  have own := distance_cases seated.dealer mover
  refine ⟨fun c => ?_, h.pile, (length_set ..).trans h.hands, (length_set ..).trans h.rows, ?_, ?_⟩
  · have hands := count_flatten_set (c := c) [] (h.hands ▸ mover)
    have rows := count_flatten_set (c := c) [card] (h.rows ▸ mover)
    have hand := (perm_cons_erase mem).count_eq c
    have empty := (h.waiting _ mover (Nat.le_refl _)).2
    have := h.whole c
    rw [← singleton_append] at hand
    simp only [State.layAnchor, State.hand, State.row, count_append, count_nil] at *
    rw [empty, count_nil] at rows
    omega
  all_goals
    intro seat (lt : seat < s.players)
    have := distance_cases seated.dealer lt
    have := h.chosen seat lt
    have := h.waiting seat lt
    simp only [State.layAnchor, State.hand, State.row, getD_set, h.hands, h.rows] at *
    grind

theorem inv_dealBlind (seated : Seated s) (h : Anchoring s s.players) (turns : s.turns = 0) (caller : s.caller = none) :
    Inv s.dealBlind := by
  have chosen seat (lt : seat < s.players) := h.chosen seat lt (Nat.mod_lt _ (by omega))
  have hands : s.hands.flatten.length = 0 * s.hands.length :=
    length_flatten_of_all fun seat lt => congrArg length (chosen seat (h.hands ▸ lt)).1
  have rows := length_flatten_of_all fun seat lt => (chosen seat (h.rows ▸ lt)).2
  have enough : 4 * s.players ≤ s.deck.length := by
    have all := h.whole.perm.length_eq
    have := seated.enough
    simp only [length_append, hands, rows, h.rows, h.pile, length_nil] at all
    omega
  refine inv_startTurn { seated with } ⟨fun c => ?_, ?_, ?_, fun seat lt => ?_⟩ seated.dealer ⟨?_, ?_⟩
  · have anchors : s.seats.map s.row = s.rows :=
      (map_getD_range s.rows [] (Nat.le_of_eq h.rows.symm)).trans (take_of_length_le (Nat.le_of_eq h.rows))
    have := count_take_drop (c := c) s.deck (4 * s.players)
    have := h.whole c
    dsimp only
    rw [count_flatten_map_add (g := s.share s.deck 4) (h := s.row), count_shares s _ _ seated.dealer enough, anchors]
    · omega
    · intro seat
      have := count_take_drop (c := c) (s.share s.deck 4 seat) (s.anchorSlots.getD seat 0)
      simp only [count_append]
      omega
  · exact eq_nil_of_length_eq_zero (hands.trans (Nat.zero_mul _))
  · simp [State.seats]
  · dsimp only at lt ⊢
    rw [State.seats, getD_map_range _ _ lt]
    simp only [length_append, length_take, length_drop, length_share, (chosen seat lt).2]
    omega
  · simp [caller]
  · have := seated.valid.2.2.1
    grind

theorem inv_anchor {card} (inv : Inv s) (phase : s.phase = .anchor) (mem : card ∈ s.hand s.mover) (slot : Nat) :
    Inv (s.anchor card slot) := by
  obtain ⟨turns, caller, anchoring⟩ := inv.at phase
  have laid := anchoring.layAnchor inv.toSeated mem slot
  have := nextSeat_cases inv.mover
  have := distance_cases inv.dealer inv.mover
  have := distance_cases inv.dealer (nextSeat_lt inv.mover)
  have := inv.dealer
  unfold State.anchor
  split
  · rw [show distance s.players s.dealer s.mover + 1 = s.players by omega] at laid
    exact inv_dealBlind { inv.toSeated with } laid turns caller
  · rw [show distance s.players s.dealer s.mover + 1 = distance s.players s.dealer (nextSeat s.players s.mover) by
      omega] at laid
    refine ⟨⟨inv.valid, inv.dealer, nextSeat_lt inv.mover⟩, ?_⟩
    show InPhase _ s.phase
    rw [phase]
    exact ⟨turns, caller, { laid with }⟩

theorem Moves.laid {pile rows} (h : Moves s a pile rows) (inv : Inv s) : Laid { s with pile, rows } [] := by
  obtain ⟨⟨whole, hands, full⟩, -⟩ := inv.playing h.inPlay
  cases h with
  | peek phase | skip phase => rw [phase] at whole; exact ⟨whole, hands, full⟩
  | discard phase =>
    refine ⟨fun c => ?_, hands, full⟩
    have := whole c
    simp only [phase, Phase.held, count_cons, count_nil] at this ⊢
    omega
  | @swap card _ phase slot =>
    refine ⟨fun c => ?_, hands, full.setCard ..⟩
    have row := full.count_setCard (c := c) inv.mover slot card
    have := whole c
    simp only [phase, Phase.held, count_cons, count_nil] at this row ⊢
    omega
  | @take card _ _ phase top slot =>
    refine ⟨fun c => ?_, hands, full.setCard ..⟩
    have row := full.count_setCard (c := c) inv.mover slot card
    have := whole c
    simp only [phase, top, Phase.held, count_cons, count_nil] at this row ⊢
    omega
  | @switch _ p i q j phase lower seat slot otherSlot =>
    refine ⟨fun c => ?_, hands, (full.setCard ..).setCard ..⟩
    have one := full.count_setCard (c := c) (Nat.lt_trans lower seat) slot (cardAt s.rows q j)
    have other := (full.setCard p i (cardAt s.rows q j)).count_setCard (c := c) seat otherSlot (cardAt s.rows p i)
    rw [cardAt_setCard (by grind)] at other
    have := whole c
    simp only [phase, Phase.held] at this ⊢
    omega

theorem Step.inv (step : Step s a s') (inv : Inv s) : Inv s' := by
  have seated := inv.toSeated
  cases step with
  | deal phase perm => exact inv_deal inv phase perm
  | anchor phase mem => exact inv_anchor inv phase mem _
  | @reshuffle cards phase perm =>
    obtain ⟨laid, going, empty⟩ := inv.at phase
    refine ⟨{ seated with }, ⟨fun c => ?_, laid.hands, laid.full⟩, { going with }, ?_⟩
    · have whole := laid.whole c
      have := perm.count_eq c
      have := count_take_drop (c := c) s.pile 1
      simp only [State.reshuffle, empty, count_nil] at whole ⊢
      omega
    · have := laid.spare seated
      have := perm.length_eq
      grind [State.reshuffle]
  | draw phase top =>
    obtain ⟨laid, going, -⟩ := inv.at phase
    refine ⟨{ seated with }, ⟨fun c => ?_, laid.hands, laid.full⟩, { going with }⟩
    have := laid.whole c
    simp only [top, count_cons, count_nil] at this ⊢
    omega
  | fire _ moves => exact ⟨{ seated with }, { moves.laid inv with }, { (inv.playing moves.inPlay).2 with }⟩
  | finish moves =>
    exact inv_endTurn { seated with } (moves.laid inv) fun c h => ((inv.playing moves.inPlay).2.caller c h).1
  | drop phase => exact inv_endTurn { seated with } { (inv.at phase).1 with } fun c h => Option.some.inj h ▸ inv.mover

theorem Reachable.inv (h : Reachable s) : Inv s := by
  induction h with
  | start valid first => exact ⟨⟨valid, first, first⟩, rfl, rfl, rfl, rfl, rfl, rfl, rfl⟩
  | step _ step inv => exact (Step.of_apply (fun phase => (inv.at phase).2.2) step).inv inv

theorem Reachable.shape (h : Reachable s) (step : apply s a = .ok s') : Step s a s' :=
  .of_apply (fun phase => (h.inv.at phase).2.2) step

end Sk8
