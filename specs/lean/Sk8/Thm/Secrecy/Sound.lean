import Sk8.Thm.Secrecy.Settle
import Sk8.Thm.Preservation

/-! # What holds at every moment of a run: the tokens lie where the state has their cards -/

namespace Sk8.Seat

open List

variable {m : Moment} {s : State} {a : Action}

structure Sound (m : Moment) : Prop where
  reachable : Reachable m.state
  cards : m.table.map (·.card) = tableOf m.state
  pile : ∀ t ∈ m.table.pile, t.trace.faceUp
  hands : ∀ seat, ∀ t ∈ m.table.hand seat, t.trace = { seenBy := [seat] }
  origin : ∀ t ∈ m.table.all, t.trace.origin ≤ m.reshuffles
  early : m.state.phase = .deal ∨ m.state.phase = .anchor → m.reshuffles = 0
  fired : ∀ effect, m.state.phase = .effect effect → (m.state.pile.getD 0 default).fires = some effect

theorem Sound.ready (sound : Sound m) (allowed : Allowed m.state a) : Ready m.state a :=
  ⟨allowed, fun phase => (sound.reachable.inv.at phase).2.2⟩

theorem mem_fresh {t} (h : t ∈ m.fresh a) : t.trace = { origin := m.origin } := by
  obtain ⟨_, _, rfl⟩ := mem_mapIdx.1 h
  rfl

theorem fresh_cards (m : Moment) (a) : (m.fresh a).map (·.card) = shuffledBy a := by
  apply ext_getElem <;> simp [Moment.fresh]

theorem Sound.moved (sound : Sound m) (a) : (m.moved a).map (·.card) = movedCards m.state a := by
  rw [Moment.moved, Table.move_map (f := Token.card) rfl, sound.cards, fresh_cards, movedCards]

theorem played_map {β} [Inhabited β] {f : Token → β} (hf : f default = default) (blind : Blind f) (m : Moment) (a) :
    (m.played a).map f = (m.moved a).map f := look_map hf blind ..

theorem next_table (m : Moment) (a) :
    (m.next a).table = if (perform m.state a).phase = .deal then .empty m.state.players else m.played a := rfl

theorem hand_empty {α} (n seat) : (Table.empty n : Table α).hand seat = [] := by
  simp only [Table.hand, Table.empty]
  grind

/-- A card in a hand was there before, or has just been dealt. -/
theorem mem_moved_hand {seat t} (h : t ∈ (m.moved a).hand seat) :
    t ∈ m.table.hand seat ∨ m.state.phase = .deal ∧ (t ∈ m.fresh a ∨ t = default) := by
  cases a <;> simp only [Moment.moved, Table.move] at h
  case shuffle =>
    split at h
    · obtain ⟨_, mem, h⟩ := mem_flatten.1 (mem_flatten_of_getD h)
      obtain ⟨_, -, rfl⟩ := mem_map.1 mem
      obtain ⟨_, -, rfl⟩ := mem_map.1 h
      exact .inr ⟨‹_›, by grind⟩
    · exact .inl h
  case anchor =>
    have : t ∈ (m.table.hands.set m.state.mover []).getD seat [] := by split at h <;> exact h
    rw [getD_set] at this
    split at this
    · cases this
    · exact .inl this
  all_goals exact .inl h

/-- Anchors are chosen only after a deal or another anchor. -/
theorem early_of_anchor (reachable : Reachable s) (allowed : Allowed s a) (h : (perform s a).phase = .anchor) :
    s.phase = .deal ∨ s.phase = .anchor := by
  have calm (t : State) : t.endTurn.phase ≠ .anchor := by
    simp only [State.endTurn, State.endRound, State.startTurn]
    repeat' split
    all_goals nofun
  rw [Ready.settles ⟨allowed, fun phase => (reachable.inv.at phase).2.2⟩] at h
  cases a <;> simp only [settle] at h
  case shuffle => grind
  case anchor => exact .inr allowed.1
  case draw => cases h
  all_goals (try split at h) <;> first | exact absurd h (calm _) | cases h

theorem Sound.next (sound : Sound m) (allowed : Allowed m.state a) : Sound (m.next a) := by
  have leaves := (sound.ready allowed).leaves
  have early (h : m.state.phase = .deal ∨ m.state.phase = .anchor) : m.origin = 0 := by
    have := sound.early h
    grind [Moment.origin]
  refine ⟨sound.reachable.step (apply_eq_ok.2 ⟨allowed, rfl⟩), ?_, ?_, ?_, ?_, ?_, leaves.fired⟩
  · rw [next_table, apply_ite (Table.map _), played_map rfl fun _ _ _ => rfl, sound.moved, Table.empty_map]
    exact leaves.table.symm
  · rw [next_table]
    split
    · nofun
    · exact forall_mem_map.2 fun _ _ => rfl
  · rw [next_table]
    split
    · simp [hand_empty]
    · intro seat
      rw [Moment.played, look_hand, forall_mem_map]
      intro t mem
      obtain old | ⟨deal, new | rfl⟩ := mem_moved_hand mem
      · simp [Token.showTo, sound.hands seat t old]
      · simp [Token.showTo, mem_fresh new, early (.inl deal)]
      · rfl
  · simp only [Moment.next]
    split
    · simp
    · rw [← forall_mem_map (P := (· ≤ m.origin)), ← Table.all_map, played_map rfl fun _ _ _ => rfl, Table.all_map,
        forall_mem_map]
      refine m.table.move_all (p := (·.trace.origin ≤ m.origin)) (shuffled := m.fresh a) (Nat.zero_le _)
        (fun t mem => ?_) (fun t mem => by simp [mem_fresh mem]) _ _ _
      have := sound.origin t mem
      grind [Moment.origin]
  · simp only [Moment.next]
    rintro (h | h) <;> simp only [h, if_true, reduceCtorEq, if_false]
    exact early (early_of_anchor sound.reachable allowed h)

theorem SetUp.Plays.start {u : SetUp} {actions} (plays : u.Plays actions) : Sound u.start :=
  ⟨.start plays.1 plays.2.1, Table.empty_map _, nofun, by simp [SetUp.start, Moment.start, hand_empty],
    by simp [SetUp.start, Moment.start], fun _ => rfl, nofun⟩

theorem accepted_cons {rest} :
    (run m.state (a :: rest)).isSome ↔ Allowed m.state a ∧ (run (m.next a).state rest).isSome := by
  simp [Option.isSome_iff_exists, run_cons, apply_eq_ok, and_assoc, Moment.next]

theorem Sound.after {actions} (sound : Sound m) (accepted : (run m.state actions).isSome) :
    Sound (m.after actions) := by
  induction actions generalizing m with
  | nil => exact sound
  | cons a rest ih => exact ih (sound.next (accepted_cons.1 accepted).1) (accepted_cons.1 accepted).2

theorem SetUp.Plays.sound {u : SetUp} {actions} (plays : u.Plays actions) : Sound (u.start.after actions) :=
  plays.start.after plays.2.2

theorem Sound.hand (sound : Sound m) (seat) : (m.table.hand seat).map (·.card) = m.state.hand seat := by
  rw [← Table.hand_map, sound.cards]
  rfl

end Sk8.Seat
