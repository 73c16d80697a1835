import Combo.Spec.Secrecy
import Combo.Thm.Bound

/-! A view is true, and it settles the legal moves and the refusals. -/

namespace Combo

variable {s s' : State} {viewer : Viewer} {seat : Nat} {move : Move}

theorem count_inOrder (cards : List Card) (card : Card) : (inOrder cards).count card = cards.count card := by
  have each (kinds : List Card) :
      (kinds.flatMap fun kind => List.replicate (cards.count kind) kind).count card =
        kinds.count card * cards.count card := by
    induction kinds with
    | nil => simp
    | cons kind rest ih =>
      by_cases same : kind = card <;> simp [List.count_replicate, ih, same, Nat.add_mul, Nat.add_comm]
  have once : everyCard.count card = 1 := by
    cases card with
    | double a b => cases a <;> cases b <;> rfl
    | single a => cases a <;> rfl
    | wild => rfl
  rw [inOrder, each, once, Nat.one_mul]

theorem inOrder_perm (cards : List Card) : (inOrder cards).Perm cards := List.perm_iff_count.2 (count_inOrder cards)

theorem inOrder_eq_iff {a b : List Card} : inOrder a = inOrder b ↔ a.Perm b :=
  ⟨fun h => (inOrder_perm a).symm.trans (h ▸ inOrder_perm b), fun h => by simp only [inOrder, h.count_eq]⟩

theorem count_foldl_erase (gone cards : List Card) (card : Card) :
    (gone.foldl List.erase cards).count card = cards.count card - gone.count card := by
  induction gone generalizing cards with
  | nil => rfl
  | cons first rest ih => simp only [List.foldl_cons, ih, List.count_erase, List.count_cons]; omega

/-- C10.1, C10.2: each card that a view shows is really there, and its unseen cards are exactly the others. -/
theorem view_is_true (r : Reachable s) (viewer : Viewer) :
    (view viewer s).line = s.line ∧ (view viewer s).hand.Perm (viewer.elim [] s.hand) ∧
      (view viewer s).unseen.Perm (s.hiddenFrom viewer) := by
  refine ⟨rfl, inOrder_perm _, List.perm_iff_count.2 fun card => ?_⟩
  have all := (cards_conserved r).count_eq card
  have hands : (viewer.elim s.hands (s.hands.set · [])).flatten.count card + (viewer.elim [] s.hand).count card =
      s.hands.flatten.count card := by
    cases viewer with
    | none => rfl
    | some seat =>
      by_cases seated : seat < s.hands.length
      · exact count_flatten_set seated [] card
      · simp [List.set_eq_of_length_le (Nat.le_of_not_lt seated), State.hand, seated]
  simp only [View.unseen, count_foldl_erase, view, State.handOf, State.hiddenFrom, State.cards, List.count_append,
    count_inOrder] at all ⊢
  omega

/-- C10.2: with two players, the cards that a seat does not see are exactly the rival's hand. -/
theorem unseen_is_rivals_hand {mover : Nat} (r : Reachable s) (two : s.players = 2) (turn : s.phase = .turn mover)
    (seated : seat < 2) : (view (some seat) s).unseen.Perm (s.hand (1 - seat)) := by
  have ⟨_, a⟩ := r.afterTurns turn
  have aside : s.aside = [] := by simpa [two, dealt, handSize] using aside_length a turn
  refine (view_is_true r _).2.2.trans ?_
  match hands : s.hands, two ▸ r.wellFormed.hands, seat, seated with
  | [_, _], _, 0, _ | [_, _], _, 1, _ => simp [State.hiddenFrom, State.hand, State.toShuffle, hands, aside, turn]

/-- The mover's view offers exactly the legal moves, and any other view offers none. -/
theorem view_offers_legal : move ∈ (view viewer s).legal ↔ viewer.map Phase.turn = some s.phase ∧ move ∈ legal s := by
  by_cases mover : viewer.map Phase.turn = some s.phase
  · obtain ⟨seat, rfl, turn⟩ := Option.map_eq_some_iff.1 mover
    simp [View.legal, view, legal, ← turn, offered, plays, State.handOf, (inOrder_perm _).mem_iff, State.isFirstTurn]
  · simp only [View.legal, view, mover, if_false, false_and, List.not_mem_nil]

/-- The rule that refuses the mover's action, if any does, depends on the mover's view alone. -/
theorem refusals_are_safe (turn : s.phase = .turn seat) (same : view (some seat) s = view (some seat) s')
    (action : Action) : refusal s action = refusal s' action := by
  simp only [view, View.mk.injEq, State.handOf, Option.elim, inOrder_eq_iff] at same
  obtain ⟨-, players, -, phase, -, -, -, line, -, -, -, hand⟩ := same
  cases action with
  | shuffle => simp only [refusal, apply, ← phase, turn]
  | move move =>
    have : moveRefusal s seat move = moveRefusal s' seat move := by
      have first : s.isFirstTurn = s'.isFirstTurn := by simp only [State.isFirstTurn, players, line]
      cases move <;> simp only [moveRefusal, first, line, hand.mem_iff]
    simp only [refusal, apply, ← phase, turn, this]
    cases moveRefusal s' seat move <;> rfl

end Combo
