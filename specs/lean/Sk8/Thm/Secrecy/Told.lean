import Sk8.Thm.Secrecy.Outward

/-! # Events tell exactly the public move and the cards that are in sight -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m m' : Moment} {s s' t t' : State} {a a' : Action}

/-- After this action, the two tables have the same cards wherever `look` shows one to the viewer, scoring aside. -/
structure SameSight (v : Viewer) (mover : Nat) (a : Action) (one other : Table Card) : Prop where
  pile : other.pile = one.pile
  hand : handOf v other.hands = handOf v one.hands
  held : v = some mover → other.held = one.held
  peek : ∀ seat slot, a = .peek seat slot → v = some mover → inSlot other.rows seat slot = inSlot one.rows seat slot

/-- Two moments that the viewer cannot tell apart by looking, each with an accepted action. -/
structure Abreast (v : Viewer) (m : Moment) (a : Action) (m' : Moment) (a' : Action) : Prop where
  ready : Ready m.state a
  ready' : Ready m'.state a'
  outwardly : Outwardly m.state m'.state
  reshuffles : m'.reshuffles = m.reshuffles
  hand : handOf v m'.state.hands = handOf v m.state.hands

theorem handOf_set_nil (hands : List (List Card)) (seat) :
    handOf v (hands.set seat []) = if v = some seat then [] else handOf v hands := by
  cases v <;> simp only [handOf, Option.map, Option.getD, getD_set] <;> grind

theorem movedCards_anchor (s : State) (card slot) :
    (movedCards s (.anchor card slot)).hands = s.hands.set s.mover [] ∧
      (movedCards s (.anchor card slot)).pile = s.pile := by
  simp only [movedCards, Table.move]
  split <;> exact ⟨rfl, rfl⟩

theorem cardAt_eq (rows seat slot) : cardAt rows seat slot = inSlot rows seat slot := rfl

theorem Abreast.told (h : Abreast v m a m' a') (same : SameMove a a')
    (own : v = some m.state.mover → m.state.phase = .anchor → a' = a)
    (sight : SameSight v m.state.mover a (movedCards m.state a) (movedCards m'.state a')) :
    actionEvent v m' a' = actionEvent v m a := by
  obtain ⟨ready, -, out, reshuffles, hand⟩ := h
  obtain ⟨pile, hands, held, peek⟩ := sight
  have deal := out.phase_iff (phase := .deal)
  cases same with
  | shuffle =>
    have round : m'.state.round = m.state.round ∧ m'.state.dealer = m.state.dealer := by
      generalize m'.state = s' at out; cases out; exact ⟨rfl, rfl⟩
    simp only [actionEvent, deal, reshuffles, out.toShuffle, out.options, round]
    split
    · simp only [movedCards, Table.move, deal, if_pos ‹m.state.phase = .deal›] at hands
      exact congrArg _ hands
    · rfl
  | anchor =>
    simp only [actionEvent, out.mover]
    split
    · subst v
      cases own rfl ready.allowed.1
      exact congrArg (fun hand => Event.anchored _ _ _ (List.erase hand _)) hand
    · rfl
  | same notShuffle notAnchor =>
    cases a <;> simp only [actionEvent, movedCards, Table.move, Table.swap, tableOf, out.mover, out.pile, cardAt_eq,
      cons.injEq, and_true] at pile held peek ⊢
    case shuffle => exact absurd rfl (notShuffle _)
    case anchor => exact absurd rfl (notAnchor _ _)
    case draw =>
      split
      · simpa [getElem?_take] using congrArg (·.getD 0 default) (held ‹_›)
      · rfl
    case peek =>
      split
      · rw [peek _ _ rfl ‹_›]
      · rfl
    all_goals rw [pile]

/-- The public move that an event tells of. What follows from a move by itself has none. -/
def Event.move : Event → Option Action
  | .dealt .. | .reshuffled .. => some (.shuffle [])
  | .anchored _ slot .. => some (.anchor default slot)
  | .drew .. => some .draw
  | .swapped _ slot _ => some (.swap slot)
  | .discarded .. => some .discard
  | .took _ slot .. => some (.take slot)
  | .peeked _ seat slot _ => some (.peek seat slot)
  | .switched _ (seat, slot) (otherSeat, otherSlot) => some (.switch seat slot otherSeat otherSlot)
  | .skipped .. => some .skip
  | .dropped _ => some .drop
  | _ => none

theorem actionEvent_move (v m a) : (actionEvent v m a).move = some (publicMove a) := by
  cases a with
  | shuffle => simp only [actionEvent]; split <;> rfl
  | _ => rfl

theorem sameMove_of_told (told : actionEvent v m' a' = actionEvent v m a) : SameMove a a' := by
  have same := congrArg Event.move told
  rw [actionEvent_move, actionEvent_move] at same
  clear told
  cases a <;> cases a' <;> cases same <;> first | exact .shuffle | exact .anchor | exact .refl _

theorem Abreast.own (h : Abreast v m a m' a') (told : actionEvent v m' a' = actionEvent v m a)
    (own : v = some m.state.mover) : pickOf m'.state a' = pickOf m.state a := by
  subst own
  cases sameMove_of_told told with
  | shuffle => rfl
  | anchor =>
    simp only [actionEvent, h.outwardly.mover, if_true, Event.anchored.injEq, Option.some.injEq] at told
    simp only [pickOf, told.2.2.1, h.outwardly.mover]
    exact congrArg _ h.hand
  | same _ notAnchor => cases a <;> first | rfl | exact absurd rfl (notAnchor _ _)

theorem Abreast.sight (h : Abreast v m a m' a') (told : actionEvent v m' a' = actionEvent v m a) :
    SameSight v m.state.mover a (movedCards m.state a) (movedCards m'.state a') := by
  obtain ⟨ready, ready', out, -, hand⟩ := h
  have deal := out.phase_iff (phase := .deal)
  have held (notDraw : a ≠ .draw) (notDraw' : a' ≠ .draw) :
      (movedCards m'.state a').held = (movedCards m.state a).held := by
    obtain ⟨_, one⟩ := ready.held
    obtain ⟨_, other⟩ := ready'.held
    rw [one, other, if_neg notDraw, if_neg notDraw']
  cases sameMove_of_told told with
  | shuffle =>
    refine ⟨?_, ?_, fun _ => held nofun nofun, nofun⟩ <;>
      simp only [actionEvent, movedCards, Table.move, deal] at told ⊢ <;> split
    · exact out.pile
    · exact congrArg (take 1) out.pile
    · simp only [if_pos ‹m.state.phase = .deal›, Event.dealt.injEq] at told
      exact told.2.2
    · exact hand
  | anchor =>
    refine ⟨?_, ?_, fun _ => held nofun nofun, nofun⟩ <;>
      simp only [movedCards_anchor, out.pile, out.mover, handOf_set_nil, hand]
  | same notShuffle notAnchor =>
    cases a
    case shuffle => exact absurd rfl (notShuffle _)
    case anchor => exact absurd rfl (notAnchor _ _)
    case draw =>
      refine ⟨out.pile, hand, fun own => ?_, nofun⟩
      obtain ⟨_, _, top⟩ := exists_cons_of_ne_nil (ready.deck ready.allowed)
      obtain ⟨_, _, top'⟩ := exists_cons_of_ne_nil (ready'.deck ready'.allowed)
      simpa [actionEvent, movedCards, Table.move, tableOf, top, top', own, out.mover] using told
    case peek =>
      refine ⟨out.pile, hand, fun _ => held nofun nofun, fun _ _ eq own => ?_⟩
      cases eq
      simpa [actionEvent, movedCards, Table.move, tableOf, own, out.mover, cardAt_eq] using told
    case switch | skip | drop => exact ⟨out.pile, hand, fun _ => held nofun nofun, nofun⟩
    all_goals
      refine ⟨?_, hand, fun _ => held nofun nofun, nofun⟩
      simpa [actionEvent, movedCards, Table.move, Table.swap, tableOf, out.mover, out.pile, cardAt_eq] using told

theorem Abreast.perform (h : Abreast v m a m' a') (same : SameMove a a')
    (pile : (movedCards m'.state a').pile = (movedCards m.state a).pile)
    (size : (movedCards m'.state a').deck.length = (movedCards m.state a).deck.length)
    (shown : scored (perform m.state a) → (movedCards m'.state a').rows = (movedCards m.state a).rows) :
    Outwardly (perform m.state a) (perform m'.state a') := by
  rw [h.ready.settles] at shown ⊢
  rw [h.ready'.settles]
  exact h.outwardly.settle same pile size shown

theorem next_reshuffles (before : Outwardly m.state m'.state)
    (after : Outwardly (perform m.state a) (perform m'.state a')) (same : m'.reshuffles = m.reshuffles) :
    (m'.next a').reshuffles = (m.next a).reshuffles := by
  simp only [Moment.next, Moment.origin, same, before.phase_iff (phase := .reshuffle), after.phase_iff (phase := .deal)]

theorem Outwardly.outcome (before : Outwardly s s') (after : Outwardly t t') : outcome s' t' = outcome s t := by
  have round : s'.round = s.round := by cases before; rfl
  simp only [Seat.outcome, before.phase_iff (phase := .anchor), after.deck, after.winners, round]
  cases t; obtain ⟨_, _, _, _, _ | _⟩ := after <;> rfl

theorem mem_outcome {round result scores} : .roundEnded round result scores ∈ outcome s t ↔
    scored t ∧ t.lastRound = some result ∧ round = s.round ∧ scores = t.scores := by
  cases phase : t.phase <;> cases last : t.lastRound <;> simp [outcome, scoring, scored, phase, last] <;> grind

/-- The events of scoring tell the rows. -/
theorem Abreast.rows (h : Abreast v m a m' a')
    (told : outcome m'.state (Sk8.perform m'.state a') = outcome m.state (Sk8.perform m.state a))
    (over : scored (Sk8.perform m.state a)) : (movedCards m'.state a').rows = (movedCards m.state a).rows := by
  obtain ⟨result, last, rows⟩ := h.ready.leaves.rows over
  obtain ⟨over', last', -⟩ := mem_outcome.1 (told ▸ mem_outcome.2 ⟨over, last, rfl, rfl⟩)
  obtain ⟨_, eq, rows'⟩ := h.ready'.leaves.rows over'
  cases last'.symm.trans eq
  exact rows'.symm.trans rows

end Sk8.Seat
