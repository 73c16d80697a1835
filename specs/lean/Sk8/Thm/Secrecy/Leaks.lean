import Sk8.Thm.Secrecy.Exchange
import Sk8.Thm.Secrecy.Undo

/-! # Nothing leaks

The second run is built backwards. Whatever order the rest of it needs in the rivals' hands, some action leads there.
-/

namespace Sk8.Seat

open List

variable {v : Viewer} {face : Token → Card} {m : Moment} {a : Action}

/-- `s` is the state of this moment, with new faces on its cards. -/
structure Twin (v : Viewer) (face : Token → Card) (m : Moment) (s : State) : Prop where
  outwardly : Outwardly m.state s
  inPlace : InPlace v (m.table.map face) s

theorem exists_twin {hands} (sound : Sound m) (keeps : Keeps v face m.table)
    (same : SameHands v (m.table.map face).hands hands) : ∃ s, Twin v face m s ∧ s.hands = hands := by
  obtain ⟨s, outwardly, table⟩ := exists_outwardly m.state { m.table.map face with hands } (keeps.pile sound)
    (by simpa [Table.map, tableOf] using congrArg (·.deck.length) sound.cards)
    (by simpa [Table.map, tableOf] using congrArg (·.held.length) sound.cards)
  cases (congrArg Table.hands table : s.hands = hands)
  exact ⟨s, ⟨outwardly, table, same⟩, rfl⟩

/-- From a twin that holds the hands `before`, the action `a'` leaves the cards where `a` does, with these `hands`. -/
structure Leads (v : Viewer) (face : Token → Card) (m : Moment) (a a' : Action) (before hands : List (List Card)) :
    Prop where
  sameHands : SameHands v (m.table.map face).hands before
  sameMove : SameMove a a'
  own : v = some m.state.mover → m.state.phase = .anchor → a' = a
  leads : ∀ s, Outwardly m.state s → s.hands = before → Allowed s a' ∧
    { m.table.map face with hands := before }.move m.state (pickOf s a') (shuffledBy a') a =
      { (m.table.map face).move m.state (pickOf m.state a) ((m.fresh a).map face) a with hands }

theorem leads_shuffle {cards hands} (sound : Sound m) (allowed : Allowed m.state (.shuffle cards))
    (perm : ((m.fresh (.shuffle cards)).map face).Perm cards)
    (same : SameHands v ((m.table.map face).move m.state 0 ((m.fresh (.shuffle cards)).map face) (.shuffle cards)).hands
      hands) : ∃ a' before, Leads v face m (.shuffle cards) a' before hands := by
  have legal {s others} (out : Outwardly m.state s) (h : Perm others cards) : Allowed s (.shuffle others) :=
    out.allowed nofun ⟨allowed.1, h.trans allowed.2⟩
  obtain phase | phase := allowed.1 <;> simp only [Table.move, phase, if_true, reduceCtorEq, if_false] at same
  · have inv := sound.reachable.inv
    have size := (perm.trans allowed.2).length_eq
    simp only [State.toShuffle, phase] at size
    obtain ⟨others, again, dealt⟩ := undo_deal inv.dealer (by have := inv.enough; omega) same
    refine ⟨.shuffle others, _, .refl .., .shuffle, by simp [phase], fun s out _ => ⟨legal out (again.trans perm), ?_⟩⟩
    simp only [Table.move, phase, if_true]
    exact dealt
  · refine ⟨.shuffle _, hands, same, .shuffle, by simp [phase], fun s out _ => ⟨legal out perm, ?_⟩⟩
    simp only [Table.move, phase, reduceCtorEq, if_false, shuffledBy]

theorem leads_anchor {card slot hands} (sound : Sound m) (keeps : Keeps v face m.table)
    (allowed : Allowed m.state (.anchor card slot))
    (same : SameHands v ((m.table.map face).hands.set m.state.mover []) hands) :
    ∃ a' before, Leads v face m (.anchor card slot) a' before hands := by
  obtain ⟨phase, mem, inRow⟩ := allowed
  let old := (m.table.map face).hand m.state.mover
  let pick := (m.state.hand m.state.mover).idxOf card
  have lt : pick < old.length := by
    simpa [old, pick, Table.hand_map, ← sound.hand] using idxOf_lt_length_of_mem mem
  have seated : m.state.mover < (m.table.map face).hands.length := by grind [Table.hand]
  obtain ⟨hand, anchor, perm, own, mem', chosen, under⟩ : ∃ (hand : List Card) (anchor : Card), hand.Perm old ∧
      (v = some m.state.mover → hand = old ∧ anchor = card) ∧ anchor ∈ hand ∧
      hand.getD (hand.idxOf anchor) default = old.getD pick default ∧
      hand.eraseIdx (hand.idxOf anchor) = old.eraseIdx pick := by
    by_cases own : v = some m.state.mover
    · have eq : old = m.state.hand m.state.mover := by subst own; exact keeps.hand sound
      exact ⟨old, card, .refl _, fun _ => ⟨rfl, rfl⟩, eq ▸ mem, by rw [eq], by rw [eq]⟩
    · exact ⟨_, _, perm_pick lt, (absurd · own), mem_cons_self, by simp, by simp⟩
  refine ⟨.anchor anchor slot, hands.set m.state.mover hand, same.set perm (own · |>.1), .anchor,
    fun h _ => by rw [(own h).2], fun s out eq => ?_⟩
  have holds : s.hand s.mover = hand := by
    rw [State.hand, eq, out.mover, getD_set, if_pos ⟨rfl, by rwa [same.length, length_set]⟩]
  refine ⟨⟨out.phase_iff.2 phase, holds ▸ mem', inRow⟩, ?_⟩
  simp only [pickOf, holds]
  exact undo_anchor seated same chosen under

theorem exists_leads {hands} (sound : Sound m) (keeps : Keeps v face m.table) (allowed : Allowed m.state a)
    (perm : ((m.fresh a).map face).Perm (shuffledBy a))
    (same : SameHands v ((m.table.map face).move m.state (pickOf m.state a) ((m.fresh a).map face) a).hands hands) :
    ∃ a' before, Leads v face m a a' before hands := by
  cases a with
  | shuffle => exact leads_shuffle sound allowed perm same
  | anchor => exact leads_anchor sound keeps allowed (by simp only [Table.move] at same; split at same <;> exact same)
  | _ => exact ⟨_, hands, same, .refl _, fun _ _ => rfl, fun s out _ => ⟨out.allowed nofun allowed, rfl⟩⟩

/-- Each twin of the next moment comes from a twin of this one, by an action that the viewer cannot tell from `a`. -/
theorem Twin.back {after} (twin : Twin v face (m.next a) after) (junk : face default = default) (blind : Blind face)
    (sound : Sound m) (allowed : Allowed m.state a) (keeps : Keeps v face m.table) (stays : Keeps v face (m.played a))
    (perm : ((m.fresh a).map face).Perm (shuffledBy a)) :
    ∃ s a', Twin v face m s ∧ Allowed s a' ∧ perform s a' = after ∧ SameMove a a' ∧
      ∀ m' : Moment, m'.state = s → m'.reshuffles = m.reshuffles → events v m' a' = events v m a := by
  have ready := sound.ready allowed
  have placed := twin.inPlace
  rw [next_table, apply_ite (Table.map _), played_map junk blind, Table.empty_map] at placed
  obtain ⟨hands, same, table⟩ : ∃ hands, SameHands v ((m.moved a).map face).hands hands ∧ tableOf after =
      if (perform m.state a).phase = .deal then .empty m.state.players else { (m.moved a).map face with hands } := by
    split at placed
    · exact ⟨_, .refl .., by rw [if_pos ‹_›, placed.1, placed.2.empty]; rfl⟩
    · exact ⟨_, placed.2, by rw [if_neg ‹_›, placed.1]⟩
  obtain ⟨a', before, sameHands, sameMove, own, leads⟩ :=
    exists_leads sound keeps allowed perm (Table.move_map junk .. ▸ same)
  obtain ⟨s, earlier, rfl⟩ := exists_twin sound keeps sameHands
  have out := earlier.outwardly
  obtain ⟨allowed', moves⟩ := leads s out rfl
  rw [← earlier.inPlace.1, ← Table.move_map junk, ← out.move sameMove, ← movedCards, ← Moment.moved] at moves
  have ready' : Ready s a' := ⟨allowed', fun phase =>
    length_pos_iff.1 (out.deck ▸ length_pos_iff.2 (ready.deck (out.phase_iff.1 phase)))⟩
  have abreast (m' : Moment) (eq : m'.state = s) (reshuffles : m'.reshuffles = m.reshuffles) : Abreast v m a m' a' := by
    subst eq
    exact ⟨ready, ready', out, reshuffles, sameHands.own.trans (keeps.hand sound)⟩
  obtain ⟨sight, rows⟩ := stays.sight junk blind
  rw [sound.moved] at sight rows
  have sight : SameSight v m.state.mover a (movedCards m.state a) (movedCards s a') :=
    moves ▸ ⟨sight.pile, same.own.trans sight.hand, sight.held, sight.peek⟩
  have next : Outwardly (perform m.state a) (perform s a') :=
    (abreast { m with state := s } rfl rfl).perform sameMove sight.pile
      (by rw [moves, ← sound.moved]; simp [Table.map]) (moves ▸ rows)
  refine ⟨s, a', earlier, allowed', next.ext twin.outwardly ?_, sameMove, ?_⟩
  · simp only [ready'.leaves.table, table, moves, next.phase_iff (phase := .deal), out.players]
  · rintro m' rfl reshuffles
    rw [events, events, (abreast m' rfl reshuffles).told sameMove own sight, out.outcome next]

theorem exists_mirror {actions} (junk : face default = default) (blind : Blind face) (sound : Sound m)
    (keeps : Keeps v face m.table) (accepted : (run m.state actions).isSome)
    (exchange : ∀ step ∈ m.steps actions, Keeps v face (step.1.played step.2) ∧
      ((step.1.fresh step.2).map face).Perm (shuffledBy step.2)) :
    ∃ s others, Twin v face m s ∧
      ∀ m' : Moment, m'.state = s → m'.reshuffles = m.reshuffles → Mirrors events v face m actions m' others := by
  induction actions generalizing m with
  | nil =>
    obtain ⟨s, twin, -⟩ := exists_twin sound keeps (.refl ..)
    exact ⟨s, [], twin, fun _ eq _ => .done (eq ▸ twin.inPlace)⟩
  | cons a rest ih =>
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    obtain ⟨⟨stays, perm⟩, exchange⟩ := forall_mem_cons.1 exchange
    obtain ⟨after, others, later, mirrors⟩ := ih (sound.next allowed)
      (by rw [next_table]; split; simp [Keeps]; exact stays) accepted exchange
    obtain ⟨s, a', twin, allowed', rfl, sameMove, told⟩ := later.back junk blind sound allowed keeps stays perm
    refine ⟨s, a' :: others, twin, ?_⟩
    rintro m' rfl reshuffles
    exact .step twin.inPlace (refusal_eq_none.2 allowed') sameMove.eq (told m' rfl reshuffles)
      (mirrors _ rfl (next_reshuffles twin.outwardly later.outwardly reshuffles))

/-- S11.1 to S11.4: exchange, within their shuffles, any cards that a viewer is not shown. Some run then has those cards
in their new places all along, has the same public moves, and tells the viewer the same events. -/
theorem nothing_leaks {u : SetUp} {actions : List Action} {orders : Nat → List Card} (plays : u.Plays actions)
    (exchange : Exchange v u.start actions orders) :
    ∃ others, Mirrors events v (faceIn orders) u.start actions u.start others := by
  have keeps : Keeps v (faceIn orders) u.start.table := by simp [Keeps, SetUp.start, Moment.start]
  obtain ⟨s, others, twin, mirrors⟩ := exists_mirror (faceIn_default exchange.sameCards) (fun _ _ _ => rfl) plays.start
    keeps plays.2.2 fun _ mem => ⟨exchange.keeps mem, exchange.perm mem⟩
  refine ⟨others, mirrors _ ((Outwardly.refl _).ext twin.outwardly ?_) rfl⟩
  have placed : InPlace v ((Table.empty u.players).map (faceIn orders)) s := twin.inPlace
  rw [Table.empty_map] at placed
  rw [placed.1, placed.2.empty]
  rfl

end Sk8.Seat
