import Combo.Thm.Steps

/-! No card enters or leaves the game (C1.1). -/

namespace Combo

variable {s : State} {seat : Nat} {move : Move}

theorem upright_rotated (card : Card) : card.rotated.upright = card.upright := by
  cases card with
  | double a b => cases a <;> cases b <;> rfl
  | _ => rfl

theorem count_flatten_set {hands : List (List Card)} (h : seat < hands.length) (hand : List Card) (card : Card) :
    (hands.set seat hand).flatten.count card + (hands.getD seat []).count card
      = hands.flatten.count card + hand.count card := by
  induction hands generalizing seat with
  | nil => simp at h
  | cons first rest ih =>
    cases seat with
    | zero => simp; omega
    | succ seat => have := ih (seat := seat) (by simpa using h); simp at this ⊢; omega

theorem count_dealFrom {players : Nat} {hands : List (List Card)} (two : 2 ≤ players) (size : hands.length = players)
    (h : seat < players) (order : List Card) (card : Card) :
    (dealFrom players seat hands order).flatten.count card = hands.flatten.count card + order.count card := by
  induction order generalizing seat hands with
  | nil => simp [dealFrom]
  | cons top rest ih =>
    have := count_flatten_set (size ▸ h) (hands.getD seat [] ++ [top]) card
    rw [dealFrom, ih (by simpa using size) (nextSeat_lt two _)]
    grind

theorem rotate_perm (line : List Card) (position : Nat) :
    (line.modify position Card.rotated).map Card.upright = line.map Card.upright := by
  apply List.ext_getElem (by simp)
  intros
  simp only [List.getElem_map, List.getElem_modify]
  split <;> simp [upright_rotated]

theorem switch_perm (line : List Card) (first second : Nat) : ((Move.switch first second).onLine line).Perm line := by
  simp only [Move.onLine]
  split
  next ha hb =>
    obtain ⟨a, rfl⟩ := List.getElem?_eq_some_iff.1 ha
    obtain ⟨b, rfl⟩ := List.getElem?_eq_some_iff.1 hb
    exact List.set_set_perm a b
  next => exact .refl _

theorem moveCards_perm (w : WellFormed s) (turn : s.phase = .turn seat) (ok : moveRefusal s seat move = none) :
    (moveCards s seat move).cards.Perm s.cards := by
  refine List.perm_iff_count.2 fun c => ?_
  simp only [State.cards, State.toShuffle, moveCards, List.count_append, turn]
  cases move with
  | play card side =>
    have held : 0 < (s.hand seat).count card.upright := by simpa [moveRefusal] using ok
    have := count_flatten_set (w.hands ▸ w.seat seat turn) ((s.hand seat).erase card.upright) c
    cases side <;> simp only [Move.onLine] <;> grind [State.hand]
  | rotate position => simp [Move.onLine, rotate_perm]
  | switch first second => simp [((switch_perm s.line first second).map Card.upright).count_eq]

theorem endTurn_perm (turn : s.phase = .turn seat) (h : s.cards.Perm deck) : (endTurn s seat).cards.Perm deck := by
  simp only [endTurn, winRound, voidRound, nextRound]
  repeat' split
  all_goals simp_all [State.cards, State.toShuffle]

/-- C1.1: the line, the hands, the cards set aside and those awaiting a shuffle are exactly the 18 cards. -/
theorem cards_conserved (r : Reachable s) : s.cards.Perm deck := by
  induction r with
  | start => simp [newGame, State.cards, State.toShuffle]
  | @step s action t r h ih =>
    have w := r.wellFormed
    cases action with
    | shuffle order =>
      obtain ⟨due, perm, rfl⟩ := apply_shuffle.1 h
      refine .trans (List.perm_iff_count.2 fun c => ?_) perm
      simp only [State.cards, State.toShuffle, deal, (w.gathered due).1, List.count_append]
      rw [count_dealFrom w.setup.1 (by simp) w.setup.2.2.1]
      simp [← List.count_append]
    | move move =>
      obtain ⟨seat, turn, ok, rfl⟩ := apply_move.1 h
      exact endTurn_perm turn ((moveCards_perm w turn ok).trans ih)

theorem hand_in_deck (r : Reachable s) {card : Card} (held : card ∈ s.hand seat) : card ∈ deck := by
  apply (cards_conserved r).subset
  have : card ∈ s.hands.flatten := List.mem_flatten.2 ⟨s.hand seat, by grind [State.hand], held⟩
  simp only [State.cards, List.mem_append, this, true_or, or_true]

end Combo
