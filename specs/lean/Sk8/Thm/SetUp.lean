import Sk8.Spec.Seat.Claims
import Sk8.Thm.Course

/-! # Where the deal, an anchor and the blind deal leave the cards (section 3) -/

namespace Sk8

open List Seat

variable {α : Type} {s s' : State} {card : Card} {seat slot : Nat}

theorem inSlot_spread (slots : List Nat) (rows : List (List α)) (seat slot : Nat) :
    inSlot (spread slots rows) seat slot =
      if (rows.getD seat []).length = 1 then if slot = slots.getD seat 0 then (rows.getD seat [])[0]? else none
      else (rows.getD seat [])[slot]? := by
  simp only [inSlot, spread, getD_eq_getElem?_getD, getElem?_mapIdx, show (default : Option α) = none from rfl]
  cases rows[seat]? with
  | none => simp
  | some row =>
    simp only [Option.map_some, Option.getD_some]
    split <;> grind

theorem slot_of_full (full : (s.row seat).length = 5) (slot : Nat) : s.slot seat slot = (s.row seat)[slot]? := by
  rw [State.slot, inSlot_spread, if_neg (by unfold State.row at full; omega)]
  rfl

theorem slot_of_anchor (one : s.row seat = [card]) (slot : Nat) :
    s.slot seat slot = if slot = s.anchorSlots.getD seat 0 then some card else none := by
  rw [State.slot, inSlot_spread, show s.rows.getD seat [] = [card] from one]
  rfl

theorem slot_of_empty (empty : s.row seat = []) (slot : Nat) : s.slot seat slot = none := by
  rw [State.slot, inSlot_spread, show s.rows.getD seat [] = [] from empty]
  rfl

/-- Each seat has a slot for its anchor, and it is one of the five. -/
theorem Reachable.anchorSlots (reachable : Reachable s) :
    s.anchorSlots.length = s.players ∧ ∀ seat, s.anchorSlots.getD seat 0 < 5 := by
  have fresh (n seat : Nat) : (replicate n 0).getD seat 0 < 5 := by grind
  have ends (t : State) (h : t.anchorSlots.length = t.players ∧ ∀ seat, t.anchorSlots.getD seat 0 < 5) :
      t.endTurn.anchorSlots.length = t.endTurn.players ∧ ∀ seat, t.endTurn.anchorSlots.getD seat 0 < 5 := by
    obtain ⟨-, eq⟩ | ⟨-, eq | eq⟩ := endTurn_cases t <;> rw [eq]
    · exact h
    · exact h
    · exact ⟨length_replicate, fresh _⟩
  induction reachable with
  | start => exact ⟨length_replicate, fresh _⟩
  | @step s _ _ reachable step ih =>
    cases reachable.shape step with
    | @anchor _ slot =>
      have lt : slot < 5 := (apply_eq_ok.1 step).1.2.2
      have : (s.anchorSlots.set s.mover slot).length = s.players ∧
          ∀ seat, (s.anchorSlots.set s.mover slot).getD seat 0 < 5 :=
        ⟨length_set.trans ih.1, fun seat => by rw [getD_set]; split; exact lt; exact ih.2 seat⟩
      unfold State.anchor
      split <;> exact this
    | finish | drop => exact ends _ ih
    | _ => exact ih

/-- The seat `k` places from the dealer gets the card at place `k`, and then one from each later lap of the table. -/
theorem share_eq {deck : List Card} {count k : Nat} (dealer : s.dealer < s.players) (seated : k < s.players)
    (enough : count * s.players ≤ deck.length) :
    (s.share deck count ((s.dealer + k) % s.players)).map some =
      (range count).map fun lap => deck[lap * s.players + k]? := by
  have place : distance s.players s.dealer ((s.dealer + k) % s.players) = k := by
    have := distance_cases dealer (Nat.mod_lt (s.dealer + k) (by omega))
    by_cases wraps : s.dealer + k < s.players
    · rw [Nat.mod_eq_of_lt wraps] at this ⊢; omega
    · rw [Nat.mod_eq_sub_mod (by omega), Nat.mod_eq_of_lt (by omega)] at this ⊢; omega
  rw [State.share, place, map_map]
  refine map_congr_left fun lap mem => ?_
  have := Nat.succ_mul .. ▸ Nat.mul_le_mul_right s.players (Nat.succ_le_of_lt (mem_range.1 mem))
  simp [show lap * s.players + k < deck.length by omega]

/-- S3.2: the seat `k` places from the dealer gets the card at place `k`, and one from each of the next two laps of the
table. The other cards are the deck, in their order, and the pile is empty. -/
theorem deal_order {cards} (reachable : Reachable s) (due : s.phase = .deal)
    (step : apply s (.shuffle cards) = .ok s') :
    (∀ k < s.players, (s'.hand ((s.dealer + k) % s.players)).map some =
      [cards[k]?, cards[s.players + k]?, cards[2 * s.players + k]?]) ∧
    s'.deck = cards.drop (3 * s.players) ∧ s'.pile = [] := by
  obtain ⟨⟨-, perm⟩, rfl⟩ := apply_eq_ok.1 step
  have inv := reachable.inv
  simp only [perform, State.toShuffle, due] at perm ⊢
  refine ⟨fun k lt => ?_, rfl, (inv.at due).2.2.2.2.1⟩
  simp only [State.hand, State.deal, State.seats]
  rw [getD_map_range _ _ (Nat.mod_lt _ (by omega)),
    share_eq inv.dealer lt (by have := inv.enough; have := perm.length_eq; omega)]
  simp [range_succ]

/-- S3.4: any card of the mover's hand may be the anchor, in any of the five slots. -/
theorem anchor_accepted_iff (s : State) (card : Card) (slot : Nat) :
    Accepts s (.anchor card slot) ↔ s.phase = .anchor ∧ card ∈ s.hand s.mover ∧ slot < 5 := by
  simp [Accepts, apply_eq_ok, Allowed]

theorem Anchoring.row {place} (h : Anchoring s place) (seat : Nat) : s.row seat = [] ∨ ∃ card, s.row seat = [card] := by
  by_cases seated : seat < s.players
  · by_cases chosen : distance s.players s.dealer seat < place
    · exact .inr (length_eq_one_iff.1 (h.chosen seat seated chosen).2)
    · exact .inl (h.waiting seat seated (by omega)).2
  · exact .inl (by have := h.rows; grind [State.row])

theorem slot_layAnchor (reachable : Reachable s) (phase : s.phase = .anchor) (seat other : Nat) :
    (s.layAnchor card slot).slot seat other =
      if seat = s.mover ∧ other = slot then some card else s.slot seat other := by
  have anchoring := (reachable.inv.at phase).2.2
  have mover := reachable.inv.mover
  have empty : s.rows.getD s.mover [] = [] := (anchoring.waiting _ mover (Nat.le_refl _)).2
  simp only [State.slot, inSlot_spread, State.layAnchor, getD_set, anchoring.rows, reachable.anchorSlots.1, mover,
    and_true]
  by_cases own : s.mover = seat
  · subst own
    simp [-getD_eq_getElem?_getD, empty]
  · simp [own, Ne.symm own]

/-- The blind deal leaves an anchor where it lies, and the seat's share around it. -/
theorem Anchoring.dealBlind {place} (h : Anchoring s place) (inRow : s.anchorSlots.getD seat 0 < 5)
    (there : s.slot seat slot = some card) :
    s.dealBlind.slot seat slot = some card ∧ (s.dealBlind.row seat).eraseIdx slot = s.share s.deck 4 seat := by
  obtain empty | ⟨anchor, one⟩ := h.row seat
  · simp [slot_of_empty empty] at there
  obtain ⟨rfl, rfl⟩ : slot = s.anchorSlots.getD seat 0 ∧ anchor = card := by simpa [slot_of_anchor one] using there
  have seated : seat < s.players := by have := h.rows; grind [State.row]
  have row : s.dealBlind.row seat = (s.share s.deck 4 seat).take (s.anchorSlots.getD seat 0) ++ [anchor] ++
      (s.share s.deck 4 seat).drop (s.anchorSlots.getD seat 0) := one ▸ getD_map_range _ _ seated
  have size := length_share s s.deck 4 seat
  generalize s.share s.deck 4 seat = blind at row size
  generalize s.anchorSlots.getD seat 0 = slot at row inRow
  rw [slot_of_full (by simp [row]; omega), row]
  have : (blind.take slot).length = slot := by simp; omega
  rw [append_assoc, getElem?_append_right (by omega), eraseIdx_append_of_length_le (by omega)]
  simp [this]

/-- An anchor leads to the next seat's anchor, or to the blind deal. -/
theorem Reachable.after_anchor (reachable : Reachable s) (step : apply s (.anchor card slot) = .ok s') :
    (∃ place, Anchoring (s.layAnchor card slot) place) ∧
      (∀ seat, (s.layAnchor card slot).anchorSlots.getD seat 0 < 5) ∧
      (s'.phase = .anchor ∧ s' = { s.layAnchor card slot with mover := s'.mover } ∨
        s'.phase = .turn ∧ s' = (s.layAnchor card slot).dealBlind ∧ 2 ≤ s'.deck.length) := by
  have next := reachable.step step
  obtain ⟨⟨phase, mem, -⟩, eq⟩ := apply_eq_ok.1 step
  have anchoring := (reachable.inv.at phase).2.2
  have slots := next.anchorSlots.2
  refine ⟨⟨_, anchoring.layAnchor reachable.inv.toSeated mem slot⟩, ?_⟩
  simp only [perform, State.anchor] at eq
  split at eq
  · have pile : s'.pile = [] := eq ▸ anchoring.pile
    have start : s'.phase = .turn ∨ s'.phase = .reshuffle := eq ▸ startTurn_phase ..
    have laid : Laid s' [] := start.elim (next.inv.at · |>.1) (next.inv.at · |>.1)
    have two : 2 ≤ s'.deck.length := by simpa [pile] using laid.spare next.inv.toSeated
    have turn := start.resolve_right fun due => by simp [(next.inv.at due).2.2] at two
    exact ⟨by subst eq; exact slots, .inr ⟨turn, eq, two⟩⟩
  · subst eq
    exact ⟨slots, .inl ⟨phase, rfl⟩⟩

/-- S3.4: the anchor lies in the chosen slot, and each earlier anchor is still in its own, after the blind deal too. -/
theorem anchor_lies_in_its_slot (reachable : Reachable s) (step : apply s (.anchor card slot) = .ok s') :
    s'.slot s.mover slot = some card ∧
      ∀ seat other earlier, s.slot seat other = some earlier → s'.slot seat other = some earlier := by
  have phase := (apply_eq_ok.1 step).1.1
  have keeps {seat other anchor} (h : (s.layAnchor card slot).slot seat other = some anchor) :
      s'.slot seat other = some anchor := by
    obtain ⟨⟨_, anchoring⟩, slots, ⟨-, eq⟩ | ⟨-, eq, -⟩⟩ := reachable.after_anchor step <;> rw [eq]
    · exact h
    · exact (anchoring.dealBlind (slots seat) h).1
  refine ⟨keeps (by simp [slot_layAnchor reachable phase]), fun seat other earlier there => keeps ?_⟩
  have empty := ((reachable.inv.at phase).2.2.waiting _ reachable.inv.mover (Nat.le_refl _)).2
  rw [slot_layAnchor reachable phase, if_neg, there]
  rintro ⟨rfl, -⟩
  simp [slot_of_empty empty] at there

/-- S3.5: of equal cards the first is the anchor, and the other two cards are now the bottom of the deck, in the order
that they were dealt. -/
theorem others_go_under (reachable : Reachable s) (step : apply s (.anchor card slot) = .ok s') :
    ∃ before after, s.hand s.mover = before ++ card :: after ∧ card ∉ before ∧ (before ++ after).length = 2 ∧
      before ++ after <:+ s'.deck := by
  obtain ⟨phase, mem, -⟩ := (apply_eq_ok.1 step).1
  obtain ⟨before, after, first, hand, rest⟩ := exists_erase_eq mem
  have three := ((reachable.inv.at phase).2.2.waiting _ reachable.inv.mover (Nat.le_refl _)).1
  have size : (before ++ after).length = 2 := by simp [hand] at three ⊢; omega
  have under : before ++ after <:+ (s.layAnchor card slot).deck := rest ▸ suffix_append ..
  refine ⟨before, after, hand, first, size, ?_⟩
  obtain ⟨-, -, ⟨-, eq⟩ | ⟨-, eq, two⟩⟩ := reachable.after_anchor step
  · rw [eq]; exact under
  · exact suffix_of_suffix_length_le under (eq ▸ drop_suffix ..) (size ▸ two)

/-- S3.6, S3.7: after the last anchor, the row of the seat `k` places from the dealer, without its anchor and from the
left, is the card at place `k` of the deck and one from each of the next three laps of the table. -/
theorem blind_deal_order {k anchorSlot : Nat} (reachable : Reachable s) (step : apply s (.anchor card slot) = .ok s')
    (last : s'.phase ≠ .anchor) (seated : k < s.players) (who : seat = (s.dealer + k) % s.players)
    (anchor : seat = s.mover ∧ anchorSlot = slot ∨ (s.slot seat anchorSlot).isSome) :
    let deck := s.deck ++ (s.hand s.mover).erase card
    ((s'.row seat).eraseIdx anchorSlot).map some =
      [deck[k]?, deck[s.players + k]?, deck[2 * s.players + k]?, deck[3 * s.players + k]?] ∧
    s'.deck = deck.drop (4 * s.players) := by
  obtain ⟨⟨_, anchoring⟩, slots, ⟨early, -⟩ | ⟨-, rfl, two⟩⟩ := reachable.after_anchor step
  · contradiction
  obtain ⟨_, there⟩ : ∃ anchor, (s.layAnchor card slot).slot seat anchorSlot = some anchor := by
    rw [slot_layAnchor reachable (apply_eq_ok.1 step).1.1]
    split
    · exact ⟨_, rfl⟩
    · exact Option.isSome_iff_exists.1 (anchor.resolve_left ‹_›)
  have two : 2 ≤ ((s.deck ++ (s.hand s.mover).erase card).drop (4 * s.players)).length := two
  refine ⟨?_, rfl⟩
  rw [(anchoring.dealBlind (slots seat) there).2, who]
  refine (share_eq (s := s) (deck := s.deck ++ (s.hand s.mover).erase card) (count := 4) reachable.inv.dealer seated
    (by rw [length_drop] at two; omega)).trans ?_
  simp [range_succ]

end Sk8
