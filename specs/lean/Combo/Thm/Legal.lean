import Combo.Thm.Conservation

/-! `apply` accepts exactly the listed moves and a due shuffle. -/

namespace Combo

variable {s : State} {seat : Nat} {move : Move}

theorem upright_of_deck : ∀ card ∈ deck, card.upright = card := by decide

theorem either_way_up (card : Card) : card.upright = card ∨ card.upright.rotated = card := by
  cases card with
  | double a b => cases a <;> cases b <;> decide
  | _ => exact .inl rfl

theorem mem_plays {hand : List Card} (upright : ∀ card ∈ hand, card.upright = card) :
    move ∈ plays hand ↔ ∃ card side, move = .play card side ∧ card.upright ∈ hand := by
  have faces (card : Card) : card ∈ hand ++ hand.map Card.rotated ↔ card.upright ∈ hand := by
    have := either_way_up card
    grind [upright_rotated]
  simp only [plays, List.mem_flatMap, List.mem_eraseDups, faces]
  cases move with
  | play card side => cases side <;> simp
  | _ => simp

theorem mem_rotations {line : List Card} :
    move ∈ rotations line ↔ ∃ position, move = .rotate position ∧ line[position]?.any Card.isDouble := by
  cases move <;> simp [rotations]
  grind

theorem mem_switches {line : List Card} :
    move ∈ switches line ↔ ∃ first second, move = .switch first second ∧ first < second ∧ second < line.length := by
  simp only [switches, List.mem_flatMap, List.mem_map, List.mem_range]
  exact ⟨fun ⟨b, hb, a, ha, h⟩ => ⟨a, b, h.symm, ha, hb⟩, fun ⟨a, b, h, ha, hb⟩ => ⟨b, hb, a, ha, h.symm⟩⟩

theorem mem_legal (r : Reachable s) (turn : s.phase = .turn seat) :
    move ∈ legal s ↔ moveRefusal s seat move = none := by
  have upright card (held : card ∈ s.hand seat) := upright_of_deck card (hand_in_deck r held)
  simp only [legal, offered, turn, List.mem_append, mem_plays upright]
  cases move <;> simp [moveRefusal, mem_rotations, mem_switches, and_assoc] <;> grind

/-- C3.4: a move is accepted exactly when it is listed. -/
theorem accepts_move_iff (r : Reachable s) : (∃ t, apply s (.move move) = .ok t) ↔ move ∈ legal s := by
  cases turn : s.phase with
  | turn seat => simp [apply_move, mem_legal r turn, turn]
  | _ => simp [apply_move, legal, turn]

/-- C3.2, C3.3: a shuffle is accepted exactly when one is due and it holds the 18 cards, either way up. -/
theorem accepts_shuffle_iff {order : List Card} :
    (∃ t, apply s (.shuffle order) = .ok t) ↔ s.phase = .shuffle ∧ (order.map Card.upright).Perm deck := by
  simp [apply_shuffle]

theorem nodup_eraseDups : ∀ cards : List Card, cards.eraseDups.Nodup
  | [] => by simp
  | card :: rest => by
    have := nodup_eraseDups (rest.filter fun other => !other == card)
    simpa [List.eraseDups_cons]
termination_by cards => cards.length
decreasing_by exact Nat.lt_succ_of_le (List.length_filter_le ..)

/-- C1.2, C6.3: no move is listed twice. -/
theorem legal_nodup (s : State) : (legal s).Nodup := by
  have plays_nodup (hand) : (plays hand).Nodup :=
    List.pairwise_flatMap.2 ⟨by simp, (nodup_eraseDups _).imp (by simp)⟩
  have rotations_nodup : (rotations s.line).Nodup :=
    List.pairwise_map.2 ((List.nodup_range.filter _).imp (by simp))
  have switches_nodup : (switches s.line).Nodup :=
    List.pairwise_flatMap.2
      ⟨fun _ _ => List.pairwise_map.2 (List.nodup_range.imp (by simp)), List.nodup_range.imp (by grind)⟩
  unfold legal offered
  split
  · split <;> simp only [List.append_nil, List.nodup_append, plays_nodup, rotations_nodup, switches_nodup, true_and]
    simp only [plays, List.mem_append, List.mem_flatMap, mem_rotations, mem_switches]
    constructor
    · rintro _ ⟨_, rfl, _⟩ _ ⟨_, _, rfl, _⟩; simp
    · rintro _ ⟨_, _, play⟩ _ (⟨_, rfl, _⟩ | ⟨_, _, rfl, _⟩) rfl <;> simp at play
  · simp

end Combo
