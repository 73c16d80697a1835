import Sk8.Thm.Course

/-! # When a special fires, and that a firing is used at most once -/

namespace Sk8

variable {s s' : State} {a : Action} {effect : Effect}

theorem startTurn_calm (s : State) (seat : Nat) : (s.startTurn seat).phase ≠ .effect effect := by
  obtain h | h := startTurn_phase s seat <;> simp [h]

theorem endTurn_calm (s : State) : s.endTurn.phase ≠ .effect effect := by
  obtain ⟨-, h⟩ | ⟨-, h | h⟩ := endTurn_cases s <;> rw [h]
  · exact startTurn_calm _ _
  all_goals nofun

theorem discard_fires (s : State) (card : Card) : (s.discard card).phase = .effect effect ↔ card = effect.card := by
  cases card <;> cases effect <;> simp [State.discard, Card.fires, Effect.card, endTurn_calm]

theorem discard_special (s : State) (effect : Effect) :
    s.discard effect.card = { s with pile := effect.card :: s.pile, phase := .effect effect } := by
  cases effect <;> rfl

/-- An action that puts a card on the pile does so last, and no other action leads to an effect. -/
theorem putsOnPile_cases (step : apply s a = .ok s') :
    (∃ card pile rows, s.putsOnPile a = some card ∧ s' = { s with pile, rows }.discard card) ∨
      s.putsOnPile a = none ∧ ∀ effect, s'.phase ≠ .effect effect := by
  obtain ⟨allowed, rfl⟩ := apply_eq_ok.1 step
  cases a with
  | shuffle =>
    refine .inr ⟨rfl, ?_⟩
    obtain phase | phase := allowed.1 <;> simp [perform, phase, State.deal, State.reshuffle]
  | anchor =>
    refine .inr ⟨rfl, fun _ => ?_⟩
    simp only [perform, State.anchor]
    split
    · exact startTurn_calm _ _
    · simp [State.layAnchor, allowed.1]
  | draw =>
    refine .inr ⟨rfl, fun _ => ?_⟩
    simp only [perform, State.draw]
    split <;> simp [show s.phase = .turn from allowed]
  | swap slot =>
    obtain ⟨⟨card, phase⟩, -⟩ := allowed
    exact .inl ⟨_, s.pile, setCard s.rows s.mover slot card, rfl, by simp only [perform, phase, State.swap]⟩
  | discard =>
    obtain ⟨card, phase⟩ := allowed
    exact .inl ⟨card, s.pile, s.rows, by simp [State.putsOnPile, phase, Phase.held],
      by rw [perform.eq_def]; simp only [phase]; rw [← phase]⟩
  | take slot =>
    obtain ⟨card, pile, top⟩ := List.exists_cons_of_ne_nil allowed.2.1
    exact .inl ⟨_, pile, setCard s.rows s.mover slot card, rfl, by simp only [perform, State.take, top, State.swap]⟩
  | peek | switch | skip | drop => exact .inr ⟨rfl, fun _ => endTurn_calm _⟩

/-- S5.1, S5.7: an action leads to an effect exactly when it puts that effect's card on the pile. -/
theorem fires_iff (step : apply s a = .ok s') (effect : Effect) :
    s'.phase = .effect effect ↔ s.putsOnPile a = some effect.card := by
  obtain ⟨card, _, _, puts, rfl⟩ | ⟨puts, calm⟩ := putsOnPile_cases step
  · simp [discard_fires, puts]
  · simp [calm, puts]

/-- S5.1, S5.7: a card that fires lies on top of the pile, and the turn is still that of the seat who put it there. -/
theorem firing_keeps_the_turn (step : apply s a = .ok s') (fired : s'.phase = .effect effect) :
    s'.pile.head? = some effect.card ∧ s'.toAct = some s.mover ∧ s'.turns = s.turns := by
  obtain ⟨card, _, _, -, rfl⟩ | ⟨-, calm⟩ := putsOnPile_cases step
  · obtain rfl := (discard_fires ..).1 fired
    rw [discard_special]
    exact ⟨rfl, rfl, rfl⟩
  · exact absurd fired (calm _)

theorem phase_of_uses (step : apply s a = .ok s') (uses : a.uses = some effect) : s.phase = .effect effect := by
  have allowed := (apply_eq_ok.1 step).1
  cases a <;> cases uses <;> exact allowed.1

/-- S5.1, S5.2, S5.4, S5.7: after a firing the only moves are its use and a skip. Either ends the turn, fires nothing,
and leaves the card on the pile unless the round ends. -/
theorem effect_ends_the_turn (fired : s.phase = .effect effect) (step : apply s a = .ok s') :
    (a.uses = some effect ∨ a = .skip) ∧ (∀ next, s'.phase ≠ .effect next) ∧
      (s'.InRound s.round → s'.turns = s.turns + 1 ∧ s'.pile = s.pile) := by
  obtain ⟨allowed, rfl⟩ := apply_eq_ok.1 step
  have passes (rows) (same : { s with rows }.endTurn.InRound s.round) :
      { s with rows }.endTurn.turns = s.turns + 1 ∧ { s with rows }.endTurn.pile = s.pile := by
    rw [endTurn_inRound (s := { s with rows }) same]
    exact ⟨rfl, rfl⟩
  cases a <;> simp [Allowed, State.ShuffleDue, fired] at allowed
  · exact ⟨.inl (allowed.1 ▸ rfl), fun _ => endTurn_calm _, passes s.rows⟩
  · exact ⟨.inl (allowed.1 ▸ rfl), fun _ => endTurn_calm _, passes _⟩
  · exact ⟨.inr rfl, fun _ => endTurn_calm _, passes s.rows⟩

/-- The card that has fired, and is yet to be used or skipped. -/
def Phase.pending : Phase → List Card
  | .effect fired => [fired.card]
  | _ => []

theorem uses_sublist {actions} (played : run s actions = some s') :
    ((actions.filterMap (·.uses)).map (·.card)).Sublist (s.phase.pending ++ landings s actions) := by
  induction actions generalizing s with
  | nil => simp
  | cons a rest ih =>
    obtain ⟨t, step, played⟩ := run_cons.1 played
    have fired : t.phase.pending.Sublist (s.putsOnPile a).toList := by
      cases phase : t.phase <;> simp only [Phase.pending, List.nil_sublist]
      simp [(fires_iff step _).1 phase]
    have later := (ih played).trans (fired.append_right _)
    rw [landings, ← (apply_eq_ok.1 step).2, List.filterMap_cons]
    cases uses : a.uses with
    | none => exact later.trans (List.sublist_append_right ..)
    | some effect => rw [phase_of_uses step uses]; exact later.cons_cons _

/-- S5.1, S5.2, S5.4: in any run, each peek has a Spy Drone of its own that landed on the pile, and each switch a
Switch Up, in the same order. -/
theorem firing_used_at_most_once {actions} (calm : ∀ effect, s.phase ≠ .effect effect)
    (played : run s actions = some s') : ((actions.filterMap (·.uses)).map (·.card)).Sublist (landings s actions) := by
  have : s.phase.pending = [] := by cases phase : s.phase <;> first | rfl | exact absurd phase (calm _)
  simpa only [this, List.nil_append] using uses_sublist played

end Sk8
