import Sk8.Thm.Legal

/-! # The shapes that an accepted step can have, for proofs to take apart -/

namespace Sk8

variable {s s' : State} {a : Action}

/-- The pile and the rows that a swap, a discard, a take, a peek, a switch or a skip leaves. -/
inductive Moves (s : State) : Action → List Card → List Row → Prop where
  | swap {card slot} : s.phase = .drawn card → slot < 5 →
    Moves s (.swap slot) (cardAt s.rows s.mover slot :: s.pile) (setCard s.rows s.mover slot card)
  | discard {card} : s.phase = .drawn card → Moves s .discard (card :: s.pile) s.rows
  | take {card pile slot} : s.phase = .turn → s.pile = card :: pile → slot < 5 →
    Moves s (.take slot) (cardAt s.rows s.mover slot :: pile) (setCard s.rows s.mover slot card)
  | peek {effect seat slot} : s.phase = .effect effect → Moves s (.peek seat slot) s.pile s.rows
  | skip {effect} : s.phase = .effect effect → Moves s .skip s.pile s.rows
  | switch {effect p i q j} : s.phase = .effect effect → p < q → q < s.players → i < 5 → j < 5 →
    Moves s (.switch p i q j) s.pile (setCard (setCard s.rows p i (cardAt s.rows q j)) q j (cardAt s.rows p i))

/-- Every accepted step is one of these. It forgets which cards fire: `Firing.lean` proves that. -/
inductive Step (s : State) : Action → State → Prop where
  | deal {cards} : s.phase = .deal → cards.Perm s.options.edition.cards → Step s (.shuffle cards) (s.deal cards)
  | anchor {card slot} : s.phase = .anchor → card ∈ s.hand s.mover → Step s (.anchor card slot) (s.anchor card slot)
  | reshuffle {cards} : s.phase = .reshuffle → cards.Perm (s.pile.drop 1) →
    Step s (.shuffle cards) (s.reshuffle cards)
  | draw {card deck} : s.phase = .turn → s.deck = card :: deck → Step s .draw { s with deck, phase := .drawn card }
  | fire {a pile rows} (effect) : Moves s a pile rows → (∀ e, s.phase ≠ .effect e) →
    Step s a { s with pile, rows, phase := .effect effect }
  | finish {a pile rows} : Moves s a pile rows → Step s a { s with pile, rows }.endTurn
  | drop : s.phase = .turn → s.caller = none → Step s .drop { s with caller := some s.mover }.endTurn

theorem Moves.inPlay {pile rows} (h : Moves s a pile rows) : s.phase.inPlay := by
  cases h <;> simp [Phase.inPlay, *]

theorem Moves.discards {card pile old rows} (h : Moves s a (card :: pile) rows) (calm : ∀ e, s.phase ≠ .effect e)
    (same : old = pile) : Step s a ({ s with pile := old, rows }.discard card) := by
  subst same
  unfold State.discard
  split
  · exact .fire _ h calm
  · exact .finish h

theorem Step.of_apply (deck : s.phase = .turn → s.deck ≠ []) (h : apply s a = .ok s') : Step s a s' := by
  obtain ⟨allowed, rfl⟩ := apply_eq_ok.1 h
  cases a with
  | shuffle cards =>
    obtain ⟨phase | phase, perm⟩ := allowed <;> simp only [perform, State.toShuffle, phase] at perm ⊢
    · exact .deal phase perm
    · exact .reshuffle phase perm
  | anchor => exact .anchor allowed.1 allowed.2.1
  | draw =>
    simp only [perform, State.draw]
    split
    · exact .draw allowed ‹_›
    · exact absurd ‹_› (deck allowed)
  | swap =>
    obtain ⟨⟨card, phase⟩, slot⟩ := allowed
    simp only [perform, phase]
    exact (Moves.swap phase slot).discards (by simp [phase]) rfl
  | discard =>
    obtain ⟨card, phase⟩ := allowed
    simp only [perform, phase]
    exact (Moves.discard phase).discards (by simp [phase]) rfl
  | take =>
    obtain ⟨phase, pile, slot⟩ := allowed
    simp only [perform, State.take]
    split
    · exact (Moves.take phase ‹_› slot).discards (by simp [phase]) rfl
    · contradiction
  | peek => exact .finish (.peek allowed.1)
  | switch =>
    obtain ⟨phase, lower, seat, slot, otherSlot⟩ := allowed
    exact .finish (.switch phase lower seat slot otherSlot)
  | skip => exact allowed.elim fun _ phase => .finish (.skip phase)
  | drop => exact .drop allowed.1 allowed.2

theorem run_cons {rest} : run s (a :: rest) = some s' ↔ ∃ t, apply s a = .ok t ∧ run t rest = some s' := by
  cases h : apply s a <;> simp [run, h, Except.toOption]

theorem Reachable.run {actions} (reachable : Reachable s) (h : run s actions = some s') : Reachable s' := by
  induction actions generalizing s with
  | nil => cases h; exact reachable
  | cons a rest ih =>
    obtain ⟨t, step, h⟩ := run_cons.1 h
    exact ih (reachable.step step) h

/-- A turn that ends either passes to the next seat or ends the round. -/
theorem endTurn_cases (s : State) :
    let counted := { s with turns := s.turns + 1 }
    counted.roundEnds = false ∧ s.endTurn = counted.startTurn (nextSeat s.players s.mover) ∨
    counted.roundEnds = true ∧
      (s.endTurn = { counted.scoreRound with phase := .over } ∨ s.endTurn = counted.scoreRound.nextRound) := by
  simp only [State.endTurn, State.endRound]
  split
  · split <;> simp [*]
  · simp [*]

theorem startTurn_phase (s : State) (seat : Nat) :
    (s.startTurn seat).phase = .turn ∨ (s.startTurn seat).phase = .reshuffle := by
  simp only [State.startTurn]
  split <;> simp

end Sk8
