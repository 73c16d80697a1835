import Sk8.Thm.Secrecy.Tables
import Sk8.Thm.Legal

/-! # A step first moves the cards, and then settles everything else -/

namespace Sk8.Seat

open List

variable {s : State} {a : Action}

/-- The cards once an action has moved them. -/
def movedCards (s : State) (a : Action) : Table Card := (tableOf s).move s (pickOf s a) (shuffledBy a) a

/-- The rest of a step, given where the cards now lie. -/
def settle (s : State) (t : Table Card) (a : Action) : State :=
  let u := { s with deck := t.deck, pile := t.pile, hands := t.hands, rows := t.rows }
  match a with
  | .shuffle _ => { u with phase := if s.phase = .deal then .anchor else .turn }
  | .anchor _ slot =>
    let u := { u with anchorSlots := s.anchorSlots.set s.mover slot }
    if nextSeat s.players s.mover = s.dealer then u.startTurn s.dealer
    else { u with mover := nextSeat s.players s.mover, phase := .anchor }
  | .draw => { u with phase := .drawn (t.held.getD 0 default) }
  | .swap _ | .discard | .take _ =>
    match (t.pile.getD 0 default).fires with
    | some effect => { u with phase := .effect effect }
    | none => u.endTurn
  | .peek .. | .switch .. | .skip => u.endTurn
  | .drop => { u with caller := some s.mover }.endTurn

/-- The action is accepted, and there is a card for a draw. -/
structure Ready (s : State) (a : Action) : Prop where
  allowed : Allowed s a
  deck : s.phase = .turn → s.deck ≠ []

theorem getD_idxOf {card : Card} {hand : List Card} (h : card ∈ hand) : hand.getD (hand.idxOf card) default = card := by
  simp [idxOf_lt_length_of_mem h]

theorem Ready.settles (ready : Ready s a) : perform s a = settle s (movedCards s a) a := by
  obtain ⟨allowed, deck⟩ := ready
  cases a with
  | shuffle =>
    obtain ⟨phase | phase, -⟩ := allowed <;> simp only [perform, settle, movedCards, Table.move, phase] <;> rfl
  | anchor card slot =>
    obtain ⟨phase, mem, -⟩ := allowed
    have laid : (tableOf s).layAnchor s.mover (pickOf s (.anchor card slot)) = tableOf (s.layAnchor card slot) := by
      simp only [Table.layAnchor, pickOf, State.layAnchor, tableOf, Table.hand, State.hand] at mem ⊢
      rw [getD_idxOf mem, erase_eq_eraseIdx_of_idxOf rfl]
    simp only [perform, settle, movedCards, Table.move, laid, State.anchor]
    split
    · rfl
    · simp [State.layAnchor, tableOf, phase]
  | draw =>
    obtain ⟨card, rest, top⟩ := exists_cons_of_ne_nil (deck allowed)
    simp [perform, settle, movedCards, Table.move, tableOf, State.draw, top]
  | swap | discard =>
    have ⟨card, phase⟩ : ∃ card, s.phase = .drawn card := by first | exact allowed | exact allowed.1
    cases s; cases phase; rfl
  | take =>
    obtain ⟨card, rest, top⟩ := exists_cons_of_ne_nil allowed.2.1
    cases s; cases top; rfl
  | peek | switch | skip | drop => rfl

/-- What a step leaves, if it has moved the cards to `t`. -/
structure Leaves (s : State) (t : Table Card) (after : State) : Prop where
  players : after.players = s.players
  table : tableOf after = if after.phase = .deal then .empty s.players else t
  rows : scored after → ∃ result, after.lastRound = some result ∧ result.rows = t.rows
  fired : ∀ effect, after.phase = .effect effect → (after.pile.getD 0 default).fires = some effect

theorem leaves_startTurn (s : State) (seat) : Leaves s { tableOf s with held := [] } (s.startTurn seat) := by
  unfold State.startTurn
  split <;> exact ⟨rfl, rfl, nofun, nofun⟩

theorem leaves_endTurn (s : State) : Leaves s { tableOf s with held := [] } s.endTurn := by
  simp only [State.endTurn, State.endRound]
  split
  · split <;> exact ⟨rfl, rfl, fun _ => ⟨_, rfl, rfl⟩, nofun⟩
  · exact { leaves_startTurn { s with turns := s.turns + 1 } _ with }

theorem Ready.held (ready : Ready s a) : ∃ card, (movedCards s a).held = if a = .draw then [card] else [] := by
  obtain ⟨allowed, deck⟩ := ready
  cases a with
  | draw =>
    exact (exists_cons_of_ne_nil (deck allowed)).imp fun _ ⟨_, top⟩ => by
      simp [movedCards, Table.move, tableOf, top]
  | swap | discard => exact ⟨default, rfl⟩
  | _ =>
    have : s.phase.held = [] := by cases h : s.phase <;> simp_all [Allowed, State.ShuffleDue, Phase.held]
    refine ⟨default, ?_⟩
    simp only [movedCards, Table.move]
    first | exact this | split <;> exact this

theorem Ready.leaves (ready : Ready s a) : Leaves s (movedCards s a) (perform s a) := by
  rw [ready.settles]
  obtain ⟨card, held⟩ := ready.held
  generalize movedCards s a = t at held
  obtain ⟨deck, pile, hands, rows, _⟩ := t
  cases held
  cases a <;> simp only [settle]
  case shuffle => split <;> exact ⟨rfl, rfl, nofun, nofun⟩
  case draw => exact ⟨rfl, rfl, nofun, nofun⟩
  case anchor =>
    split
    · exact ⟨rfl, (leaves_startTurn ..).table, (leaves_startTurn ..).rows, (leaves_startTurn ..).fired⟩
    · exact ⟨rfl, rfl, nofun, nofun⟩
  all_goals
    try split
    all_goals first
      | exact ⟨rfl, rfl, nofun, fun _ h => by cases h; assumption⟩
      | exact ⟨(leaves_endTurn _).players, (leaves_endTurn _).table, (leaves_endTurn _).rows, (leaves_endTurn _).fired⟩

end Sk8.Seat
