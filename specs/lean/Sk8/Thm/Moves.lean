import Sk8.Spec.Seat.Claims
import Sk8.Thm.Slots

/-! # When each move of a turn is accepted, and where it leaves the cards (sections 4 to 6) -/

namespace Sk8

open List

variable {s s' : State} {a : Action} {card : Card} {seat slot otherSeat otherSlot : Nat}

theorem accepts_iff : Accepts s a ↔ Allowed s a := by simp [Accepts, apply_eq_ok]

/-- S4.1, S4.2, S4.4, S4.5, S6.1, S6.2: a draw, a take and the call are accepted only to open a turn. A draw then always
is, a take if the pile has a card of any kind, and the call if nobody has called. -/
theorem openings_accepted_iff (s : State) :
    (Accepts s .draw ↔ s.phase = .turn) ∧
    (∀ slot, Accepts s (.take slot) ↔ s.phase = .turn ∧ s.pile ≠ [] ∧ slot < 5) ∧
    (Accepts s .drop ↔ s.phase = .turn ∧ s.caller = none) := by
  simp [accepts_iff, Allowed]

/-- S4.2, S4.3: the mover holds what was the top of the deck, and no other card has moved. The same seat must now swap
or discard, and can do nothing else. -/
theorem draw_lifts_the_top_card (reachable : Reachable s) (step : apply s .draw = .ok s') :
    (∃ card, s'.phase = .drawn card ∧ s.deck = card :: s'.deck) ∧ s'.pile = s.pile ∧ s'.rows = s.rows ∧
    s'.toAct = some s.mover ∧ ∀ a, Accepts s' a ↔ a = .discard ∨ ∃ slot < 5, a = .swap slot := by
  cases reachable.shape step with
  | fire _ moves | finish moves => cases moves
  | draw _ top =>
    refine ⟨⟨_, rfl, top⟩, rfl, rfl, rfl, fun a => ?_⟩
    cases a <;> simp [accepts_iff, Allowed, State.ShuffleDue]

/-- The step from `s` to `s'` leaves this pile and the same deck, unless the cards are gathered for the next deal. Then
a card has fired, the round has ended, or the turn has passed clockwise. -/
structure EndsWith (s s' : State) (pile : List Card) : Prop where
  cards : s'.phase ≠ .deal → s'.pile = pile ∧ s'.deck = s.deck
  turn : (∃ effect, s'.phase = .effect effect) ∨ ¬s'.InRound s.round ∨
    s'.turns = s.turns + 1 ∧ s'.mover = (s.mover + 1) % s.players

theorem Step.moves (step : Step s a s') (move : a matches .swap _ | .discard | .take _ | .peek .. | .switch ..) :
    ∃ pile, Moves s a pile s'.latestRows ∧ EndsWith s s' pile := by
  cases step with
  | deal | anchor | reshuffle | draw | drop => cases move
  | fire _ moves => exact ⟨_, moves, fun _ => ⟨rfl, rfl⟩, .inl ⟨_, rfl⟩⟩
  | @finish _ pile rows moves =>
    refine ⟨pile, by rwa [latestRows_endTurn], ?_⟩
    obtain ⟨-, eq⟩ | ⟨-, eq | eq⟩ := endTurn_cases { s with pile, rows } <;> rw [eq]
    · exact ⟨fun _ => ⟨rfl, rfl⟩, .inr (.inr ⟨rfl, rfl⟩)⟩
    · exact ⟨fun _ => ⟨rfl, rfl⟩, .inr (.inl fun same => same.2 rfl)⟩
    · exact ⟨fun h => absurd rfl h, .inr (.inl fun same => Nat.succ_ne_self _ same.1)⟩

theorem Full.cardAt_setCard {n : Nat} {rows : List Row} (full : Full n rows) (seated : seat < n) (inRow : slot < 5) :
    cardAt (Sk8.setCard rows seat slot card) seat slot = card := by
  simp only [cardAt, Sk8.setCard, getD_set, full.1, full.2 seat seated, seated, inRow, and_self, if_true]

theorem Moves.full {pile rows} (moves : Moves s a pile rows) (reachable : Reachable s) : Full s.players s.rows :=
  (reachable.inv.playing moves.inPlay).1.full

/-- S4.3: a swap needs a drawn card. That card is now in the slot, and the card from the slot is on top of the pile. -/
theorem swap_replaces_a_card (reachable : Reachable s) (step : apply s (.swap slot) = .ok s') :
    s.phase = .drawn (cardAt s'.latestRows s.mover slot) ∧ EndsWith s s' (cardAt s.rows s.mover slot :: s.pile) := by
  obtain ⟨pile, moves, ends⟩ := (reachable.shape step).moves rfl
  have full := moves.full reachable
  generalize s'.latestRows = rows at moves
  cases moves with
  | swap phase inRow => exact ⟨by rwa [full.cardAt_setCard reachable.inv.mover inRow], ends⟩

/-- S4.3: a discard needs a drawn card. That card is now on top of the pile, and no row has changed. -/
theorem discard_changes_no_row (reachable : Reachable s) (step : apply s .discard = .ok s') :
    ∃ card, s.phase = .drawn card ∧ s'.latestRows = s.rows ∧ EndsWith s s' (card :: s.pile) := by
  obtain ⟨pile, moves, ends⟩ := (reachable.shape step).moves rfl
  generalize s'.latestRows = rows at moves
  cases moves with
  | discard phase => exact ⟨_, phase, rfl, ends⟩

/-- S4.4, S4.5: what was the top of the pile is now in the slot, and the card from the slot has its place. -/
theorem take_replaces_a_card (reachable : Reachable s) (step : apply s (.take slot) = .ok s') :
    s.pile.head? = some (cardAt s'.latestRows s.mover slot) ∧
      EndsWith s s' (cardAt s.rows s.mover slot :: s.pile.tail) := by
  obtain ⟨pile, moves, ends⟩ := (reachable.shape step).moves rfl
  have full := moves.full reachable
  generalize s'.latestRows = rows at moves
  cases moves with
  | take _ top inRow => rw [full.cardAt_setCard reachable.inv.mover inRow, top]; exact ⟨rfl, ends⟩

/-- S4.8: a reshuffle is due only on an empty deck. Its order is the new deck, and holds all the pile but the top card,
which stays. The waiting seat then opens its turn. -/
theorem reshuffle_keeps_the_top {cards} (reachable : Reachable s) (due : s.phase = .reshuffle)
    (step : apply s (.shuffle cards) = .ok s') :
    s.deck = [] ∧ s'.deck = cards ∧ s'.rows = s.rows ∧ s'.phase = .turn ∧ s'.mover = s.mover ∧
      ∃ top under, s.pile = top :: under ∧ s'.pile = [top] ∧ cards.Perm under := by
  obtain ⟨laid, -, empty⟩ := reachable.inv.at due
  obtain ⟨top, under, pile⟩ := exists_cons_of_length_pos (l := s.pile) (by
    have := laid.spare reachable.inv.toSeated
    grind)
  obtain ⟨⟨-, perm⟩, rfl⟩ := apply_eq_ok.1 step
  simp only [perform, State.toShuffle, State.reshuffle, due, pile] at perm ⊢
  exact ⟨empty, trivial, trivial, trivial, trivial, top, under, rfl, rfl, perm⟩

/-- S5.2, S5.3, S6.4: once a Spy Drone has fired, any slot of any row may be named, whoever moves and whoever called. -/
theorem peek_accepted_iff (s : State) (seat slot : Nat) :
    Accepts s (.peek seat slot) ↔ s.phase = .effect .peek ∧ seat < s.players ∧ slot < 5 := accepts_iff

/-- S5.5, S5.6: once a Switch Up has fired, two slots can be switched exactly when they are in different rows. Of the
two ways to name them, only the one with the lower seat first is accepted. -/
theorem switch_needs_two_rows (fired : s.phase = .effect .switch) (seated : seat < s.players ∧ otherSeat < s.players)
    (inRow : slot < 5 ∧ otherSlot < 5) :
    (Accepts s (.switch seat slot otherSeat otherSlot) ∨ Accepts s (.switch otherSeat otherSlot seat slot) ↔
      seat ≠ otherSeat) ∧
    (Accepts s (.switch seat slot otherSeat otherSlot) → seat < otherSeat) := by
  simp [accepts_iff, Allowed, fired, seated, inRow]
  omega

/-- S5.4: each of the two cards lies where the other lay. -/
theorem switch_exchanges_cards (reachable : Reachable s)
    (step : apply s (.switch seat slot otherSeat otherSlot) = .ok s') :
    cardAt s'.latestRows seat slot = cardAt s.rows otherSeat otherSlot ∧
      cardAt s'.latestRows otherSeat otherSlot = cardAt s.rows seat slot ∧ EndsWith s s' s.pile := by
  obtain ⟨pile, moves, ends⟩ := (reachable.shape step).moves rfl
  have full := moves.full reachable
  generalize s'.latestRows = rows at moves
  cases moves with
  | switch _ lower seated inRow otherInRow =>
    refine ⟨?_, (full.setCard ..).cardAt_setCard seated otherInRow, ends⟩
    rw [cardAt_setCard (by grind), full.cardAt_setCard (by omega) inRow]

/-- S6.1: the mover becomes the caller, no card moves, and the turn passes clockwise. -/
theorem call_is_the_whole_turn (reachable : Reachable s) (step : apply s .drop = .ok s') :
    s'.caller = some s.mover ∧ s'.deck = s.deck ∧ s'.pile = s.pile ∧ s'.rows = s.rows ∧
      s'.turns = s.turns + 1 ∧ s'.toAct = some ((s.mover + 1) % s.players) := by
  obtain ⟨round, -, -, left⟩ := reachable.after_drop step
  have same := inRound_of_left round (by omega)
  obtain ⟨⟨phase, -⟩, rfl⟩ := apply_eq_ok.1 step
  rw [show perform s .drop = _ from endTurn_inRound (s := { s with caller := some s.mover }) same]
  refine ⟨rfl, rfl, rfl, rfl, rfl, ?_⟩
  simp [State.startTurn, State.toAct, State.ShuffleDue, nextSeat, (reachable.inv.at phase).2.2]

end Sk8
