import Combo.Thm.Chains
import Combo.Thm.Secrecy.Events

/-! Where the deal and each move leave the cards, and when each move is accepted (C2.3, sections 4 to 6). -/

namespace Combo

variable {s t : State} {seat position first second : Nat} {move : Move} {card : Card} {side : End}

/-- C2.1, C2.3: the seat `k` places from the starter gets the card at place `k`, and then one from each later lap of the
table. The cards that do not make a whole lap are set aside. -/
theorem deal_order {order : List Card} (r : Reachable s) (h : apply s (.shuffle order) = .ok t) :
    (∀ k < s.players, t.hand ((s.starter + k) % s.players) =
      (List.range (18 / s.players)).map fun lap => cardAt order (lap * s.players + k)) ∧
    t.aside = (order.drop (18 - 18 % s.players)).map Card.upright ∧ t.line = [] := by
  have w := r.wellFormed
  have places : ∀ players ∈ [2, 3, 4, 5], dealt players = 18 - 18 % players ∧ ∀ starter < players, ∀ k < players,
      (List.range (dealt players)).filter (fun place => (starter + place) % players = (starter + k) % players) =
        (List.range (18 / players)).map (· * players + k) := by decide +kernel
  have ⟨size, laps⟩ := places s.players (by simpa using w.players)
  refine ⟨fun k lt => ?_, ?_⟩
  · rw [hand_deal w h]
    exact (congrArg _ (laps _ w.setup.2.2.1 k lt)).trans List.map_map
  · obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
    exact ⟨by simp [deal, size], (w.gathered due).1⟩

theorem accepts_iff (turn : s.phase = .turn seat) : Accepts s move ↔ moveRefusal s seat move = none := by
  simp [Accepts, apply_turn turn]

theorem latestLine_after (h : apply s (.move move) = .ok t) : t.latestLine = move.onLine s.line := by
  obtain ⟨_, _, _, rfl⟩ := apply_move.1 h
  simp only [endTurn, winRound, voidRound, nextRound]
  repeat' split
  all_goals rfl

theorem hands_after (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t) (goesOn : t.InRound) :
    t.hands = (moveCards s seat move).hands := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  obtain ⟨_, next⟩ := goesOn
  rw [(endTurn_goes_on next).2.2.2]

/-- C4.1, C4.3: a play is accepted exactly when the mover holds the card one way up or the other. The line and the end
make no difference. -/
theorem play_accepted_iff (r : Reachable s) (turn : s.phase = .turn seat) (card : Card) (side : End) :
    Accepts s (.play card side) ↔ card ∈ s.hand seat ∨ card.rotated ∈ s.hand seat := by
  have upright card (held : card ∈ s.hand seat) := upright_of_deck card (hand_in_deck r held)
  have : card.upright = card ∨ card.upright = card.rotated := by
    cases card with
    | double a b => cases a <;> cases b <;> decide
    | _ => exact .inl rfl
  rw [accepts_iff turn]
  grind [moveRefusal, upright_rotated]

/-- C4.1 to C4.3: the card lies at the chosen end, the way up that it was played, beside the old line. It has left the
mover's hand, and no other hand has changed. -/
theorem play_adds_one_card (turn : s.phase = .turn seat) (h : apply s (.move (.play card side)) = .ok t) :
    (side = .left → t.latestLine.head? = some card ∧ t.latestLine.tail = s.line) ∧
    (side = .right → t.latestLine.getLast? = some card ∧ t.latestLine.dropLast = s.line) ∧
    (t.InRound → (card.upright :: t.hand seat).Perm (s.hand seat) ∧ ∀ other ≠ seat, t.hand other = s.hand other) := by
  rw [latestLine_after h]
  refine ⟨by rintro rfl; simp [Move.onLine], by rintro rfl; simp [Move.onLine], fun goesOn => ?_⟩
  have held : card.upright ∈ s.hand seat := by simpa [moveRefusal] using ((apply_turn turn).1 h).1
  have hand (other) : t.hand other = (moveCards s seat (.play card side)).hand other :=
    congrArg (·.getD other []) (hands_after turn h goesOn)
  simp +contextual [hand, hand_after_play, (List.perm_cons_erase held).symm]

theorem line_in_deck (r : Reachable s) (mem : card ∈ s.line) : card.upright ∈ deck :=
  (cards_conserved r).subset (by simp only [State.cards, List.mem_append, List.mem_map_of_mem mem, true_or])

/-- C5.2: after the first turns, a card may be rotated exactly when its top shows a symbol that its bottom does not. -/
theorem rotation_accepted_iff (r : Reachable s) (turn : s.phase = .turn seat) (later : ¬s.isFirstTurn)
    (position : Nat) : Accepts s (.rotate position) ↔
      ∃ symbol, ShowsAt s.line position .top symbol ∧ ¬ShowsAt s.line position .bottom symbol := by
  simp only [accepts_iff turn, moveRefusal, if_neg later, ShowsAt, shows_iff]
  cases there : s.line[position]? with
  | none => simp
  | some card =>
    have real := line_in_deck r (List.mem_of_getElem? there)
    cases card with
    | double a b =>
      have : b ≠ a := by rintro rfl; revert real; cases b <;> decide
      simpa [Card.isDouble, Card.shows]
    | _ => simp [Card.isDouble, Card.shows]

/-- C5.1: the rotated card shows at the top what it showed at the bottom, and the other way round. No other card of the
line or of a hand changes. -/
theorem rotation_exchanges_lanes (h : apply s (.move (.rotate position)) = .ok t) :
    (∀ symbol, (ShowsAt t.latestLine position .top symbol ↔ ShowsAt s.line position .bottom symbol) ∧
      (ShowsAt t.latestLine position .bottom symbol ↔ ShowsAt s.line position .top symbol)) ∧
    (∀ other ≠ position, t.latestLine[other]? = s.line[other]?) ∧ (t.InRound → t.hands = s.hands) := by
  have ⟨_, turn, _⟩ := apply_move.1 h
  simp only [latestLine_after h, Move.onLine, ShowsAt, shows_iff]
  refine ⟨fun symbol => ?_, by grind, hands_after turn h⟩
  rw [List.getElem?_modify_eq]
  rcases s.line[position]? with _ | _ | _ | _ <;> simp [Card.rotated, Card.shows]

/-- C6.1 to C6.3: after the first turns, any two different positions of the line may be switched, lower first. -/
theorem switch_accepted_iff (turn : s.phase = .turn seat) (later : ¬s.isFirstTurn) (first second : Nat) :
    Accepts s (.switch first second) ↔ first < second ∧ second < s.line.length := by
  rw [accepts_iff turn]
  grind [moveRefusal]

/-- C6.1: each of the two cards lies where the other lay, the same way up. No other card of the line or of a hand
changes. -/
theorem switch_exchanges_places (h : apply s (.move (.switch first second)) = .ok t) :
    t.latestLine[first]? = s.line[second]? ∧ t.latestLine[second]? = s.line[first]? ∧
    (∀ other, other ≠ first → other ≠ second → t.latestLine[other]? = s.line[other]?) ∧
    (t.InRound → t.hands = s.hands) := by
  have ⟨_, turn, ok, _⟩ := apply_move.1 h
  have ⟨one, two⟩ : first < s.line.length ∧ second < s.line.length := by grind [moveRefusal]
  simp only [latestLine_after h, Move.onLine, List.getElem?_eq_getElem one, List.getElem?_eq_getElem two]
  exact ⟨by grind, by grind, by grind, hands_after turn h⟩

end Combo
