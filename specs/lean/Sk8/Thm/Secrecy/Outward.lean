import Sk8.Thm.Secrecy.Settle

/-! # States that differ only in their face-down cards, and how they go on -/

namespace Sk8.Seat

open List

variable {s s' s'' : State} {a a' : Action}

/-- The same phase, whatever card has been drawn. -/
inductive SamePhase : Phase → Phase → Prop where
  | same {phase} : SamePhase phase phase
  | drawn {card other} : SamePhase (.drawn card) (.drawn other)

/-- All is the same but the deck's cards, the hands, the rows and a drawn card. -/
inductive Outwardly (s : State) : State → Prop where
  | mk (deck hands rows) {phase} : deck.length = s.deck.length → SamePhase s.phase phase →
    Outwardly s { s with deck, hands, rows, phase }

theorem Outwardly.refl (s : State) : Outwardly s s := .mk s.deck s.hands s.rows rfl .same

theorem SamePhase.name {p q} (h : SamePhase p q) : nameOf q = nameOf p := by cases h <;> rfl

theorem Outwardly.phase (h : Outwardly s s') : SamePhase s.phase s'.phase := by cases h; assumption

theorem Outwardly.phase_iff (h : Outwardly s s') {phase : Phase} (plain : phase.held = [] := by rfl) :
    s'.phase = phase ↔ s.phase = phase := by
  have := h.phase
  generalize s.phase = p, s'.phase = q at this
  cases this
  · rfl
  · constructor <;> rintro rfl <;> cases plain

theorem Outwardly.scored (h : Outwardly s s') : scored s' = scored s := by
  simp only [Seat.scored, h.phase_iff (phase := .deal), h.phase_iff (phase := .over)]

theorem Outwardly.mover (h : Outwardly s s') : s'.mover = s.mover := by cases h; rfl

theorem Outwardly.players (h : Outwardly s s') : s'.players = s.players := by cases h; rfl

theorem Outwardly.options (h : Outwardly s s') : s'.options = s.options := by cases h; rfl

theorem Outwardly.pile (h : Outwardly s s') : s'.pile = s.pile := by cases h; rfl

theorem Outwardly.deck (h : Outwardly s s') : s'.deck.length = s.deck.length := by cases h; assumption

theorem Outwardly.toShuffle (h : Outwardly s s') : s'.toShuffle = s.toShuffle := by
  cases s; obtain ⟨_, _, _, _, _ | _⟩ := h <;> rfl

theorem Outwardly.winners (h : Outwardly s s') : s'.winners = s.winners := by
  cases s; obtain ⟨_, _, _, _, _ | _⟩ := h <;> rfl

theorem Outwardly.ext (one : Outwardly s s') (other : Outwardly s s'') (h : tableOf s' = tableOf s'') : s' = s'' := by
  cases s
  obtain ⟨_, _, _, _, _ | _⟩ := one <;> obtain ⟨_, _, _, _, _ | _⟩ := other <;> simp_all [tableOf, Phase.held]

/-- Any cards can be put in the face-down places of a state. -/
theorem exists_outwardly (s : State) (t : Table Card) (pile : t.pile = s.pile) (deck : t.deck.length = s.deck.length)
    (held : t.held.length = s.phase.held.length) : ∃ s', Outwardly s s' ∧ tableOf s' = t := by
  obtain ⟨phase, same, eq⟩ : ∃ phase, SamePhase s.phase phase ∧ phase.held = t.held := by
    generalize s.phase = phase at held
    cases phase with
    | drawn => exact (length_eq_one_iff.1 held).elim fun card eq => ⟨.drawn card, .drawn, eq.symm⟩
    | _ => exact ⟨_, .same, (eq_nil_of_length_eq_zero held).symm⟩
  exact ⟨_, .mk t.deck t.hands t.rows deck same, by simp [tableOf, eq, ← pile]⟩

/-- Two actions with one public move. -/
inductive SameMove : Action → Action → Prop where
  | shuffle {cards others} : SameMove (.shuffle cards) (.shuffle others)
  | anchor {card other slot} : SameMove (.anchor card slot) (.anchor other slot)
  | same {a : Action} : (∀ cards, a ≠ .shuffle cards) → (∀ card slot, a ≠ .anchor card slot) → SameMove a a

theorem SameMove.refl (a : Action) : SameMove a a := by
  cases a <;> first | exact .shuffle | exact .anchor | exact .same nofun nofun

theorem SameMove.eq (h : SameMove a a') : publicMove a' = publicMove a := by cases h <;> rfl

theorem Outwardly.move {α} [Inhabited α] (h : Outwardly s s') (same : SameMove a a') (t : Table α) (pick shuffled) :
    t.move s' pick shuffled a' = t.move s pick shuffled a := by
  cases s; obtain ⟨_, _, _, _, _ | _⟩ := h <;> cases same <;> rfl

theorem Outwardly.allowed (h : Outwardly s s') (notAnchor : ∀ card slot, a ≠ .anchor card slot)
    (allowed : Allowed s a) : Allowed s' a := by
  cases s
  obtain ⟨_, _, _, _, _ | _⟩ := h <;> cases a <;> first
    | exact absurd rfl (notAnchor _ _)
    | exact allowed
    | simp_all [Allowed, State.ShuffleDue]

theorem outwardly_startTurn (s : State) {deck : List Card} (size : deck.length = s.deck.length)
    (hands rows phase seat) :
    Outwardly (s.startTurn seat) ({ s with deck, hands, rows, phase }.startTurn seat) := by
  have empty : deck = [] ↔ s.deck = [] := by simp only [← length_eq_zero_iff, size]
  simp only [State.startTurn, empty]
  exact .mk deck hands rows size .same

/-- Scoring reads no face-down card but those of the rows. -/
theorem outwardly_endRound (s : State) {deck : List Card} (size : deck.length = s.deck.length) (hands phase) :
    Outwardly s.endRound { s with deck, hands, phase }.endRound := by
  have scores : { s with deck, hands, phase }.scoreRound = { s.scoreRound with deck, hands, phase } := rfl
  have ends (t : State) : { t with deck, hands, phase }.matchEnds = t.matchEnds := rfl
  simp only [State.endRound, scores, ends]
  split
  · exact .mk deck hands s.rows size .same
  · exact .refl _

theorem outwardly_endTurn (s : State) {deck : List Card} (size : deck.length = s.deck.length) (hands rows phase)
    (shown : scored s.endTurn → rows = s.rows) : Outwardly s.endTurn { s with deck, hands, rows, phase }.endTurn := by
  have ends : { s with deck, hands, rows, phase, turns := s.turns + 1 }.roundEnds =
    { s with turns := s.turns + 1 }.roundEnds := rfl
  simp only [State.endTurn, ends] at shown ⊢
  split
  · rw [if_pos ‹_›] at shown
    rw [shown (by simp only [State.endRound]; split <;> rfl)]
    exact outwardly_endRound { s with turns := s.turns + 1 } size ..
  · exact outwardly_startTurn { s with turns := s.turns + 1 } size ..

theorem Outwardly.settle {t t' : Table Card} (h : Outwardly s s') (same : SameMove a a') (pile : t'.pile = t.pile)
    (size : t'.deck.length = t.deck.length) (shown : Seat.scored (settle s t a) → t'.rows = t.rows) :
    Outwardly (settle s t a) (settle s' t' a') := by
  have eq : Seat.settle s' t' a' = Seat.settle s' t' a := by cases same <;> rfl
  have deal := h.phase_iff (phase := .deal)
  rw [eq]
  obtain ⟨⟩ := h
  cases a <;> simp only [Seat.settle, pile] at shown deal ⊢
  case shuffle => simp only [deal]; exact .mk _ _ _ size .same
  case draw => exact .mk _ _ _ size .drawn
  case anchor =>
    split
    · exact outwardly_startTurn _ size ..
    · exact .mk _ _ _ size .same
  case swap | discard | take =>
    split at shown
    · exact .mk _ _ _ size .same
    · exact outwardly_endTurn _ size _ _ _ shown
  all_goals exact outwardly_endTurn _ size _ _ _ shown

end Sk8.Seat
