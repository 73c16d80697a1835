import Sk8.Thm.Secrecy.Sound
import Sk8.Thm.Conservation

/-! # Which cards are on the table, by origin -/

namespace Sk8.Seat

open List

variable {α : Type} {m : Moment} {a : Action}

theorem perm_set {xs : List α} {i : Nat} (lt : i < xs.length) (x d : α) :
    (xs.getD i d :: xs.set i x).Perm (x :: xs) := by
  induction xs generalizing i with
  | nil => contradiction
  | cons y ys ih =>
    cases i with
    | zero => exact .swap ..
    | succ i => exact ((Perm.swap ..).trans ((ih (Nat.lt_of_succ_lt_succ lt)).cons y)).trans (.swap ..)

theorem count_put [Inhabited α] [DecidableEq α] {rows : List (List α)} {seat slot : Nat}
    (there : slot < (rows.getD seat []).length) (x c : α) :
    count c (put rows seat slot x).flatten + count c [inSlot rows seat slot] = count c rows.flatten + count c [x] := by
  have whole := (perm_set (xs := rows) (i := seat) (by grind) ((rows.getD seat []).set slot x) []).flatten.count_eq c
  have row := (perm_set there x default).count_eq c
  simp only [flatten_cons, count_append, count_cons, count_nil, put, inSlot] at whole row ⊢
  omega

/-- A move of a turn keeps every token on the table. -/
theorem Sound.moved_perm (sound : Sound m) (allowed : Allowed m.state a) (inPlay : m.state.phase.inPlay)
    (calm : m.state.phase ≠ .reshuffle) : (m.moved a).all.Perm m.table.all := by
  have inv := sound.reachable.inv
  have five seat (lt : seat < m.state.players) : (m.table.rows.getD seat []).length = 5 := by
    rw [← (inv.playing inPlay).1.full.2 seat lt, ← length_map Token.card, ← getD_map_map]
    exact congrArg (·.rows.getD seat [] |>.length) sound.cards
  have held : m.table.held.map (·.card) = m.state.phase.held := congrArg Table.held sound.cards
  have pile : m.table.pile.map (·.card) = m.state.pile := congrArg Table.pile sound.cards
  have own {slot} (lt : slot < 5) := count_put (five _ inv.mover ▸ lt)
  refine perm_iff_count.2 fun c => ?_
  cases a <;> simp only [Moment.moved, Table.move, Table.swap, Table.all, count_append]
  case shuffle => obtain phase | phase := allowed.1 <;> simp [phase, Phase.inPlay] at inPlay calm
  case anchor => simp [allowed.1, Phase.inPlay] at inPlay
  case draw =>
    have none : m.table.held = [] := by simpa [show m.state.phase = .turn from allowed, Phase.held] using held
    have := congrArg (count c) (take_append_drop 1 m.table.deck)
    simp only [count_append, none, count_nil] at this ⊢
    omega
  case swap =>
    obtain ⟨⟨_, phase⟩, lt⟩ := allowed
    obtain ⟨x, one, -⟩ := map_eq_singleton_iff.1 (phase ▸ held)
    have := own lt x c
    simp only [one, getD_cons_zero, count_cons, count_nil] at this ⊢
    omega
  case discard =>
    obtain ⟨_, phase⟩ := allowed
    obtain ⟨x, one, -⟩ := map_eq_singleton_iff.1 (phase ▸ held)
    simp only [one, getD_cons_zero, count_cons, count_nil]
    omega
  case take =>
    obtain ⟨x, rest, top⟩ := exists_cons_of_ne_nil (mt map_eq_nil_iff.2 (pile ▸ allowed.2.1))
    have := own allowed.2.2 x c
    simp only [top, getD_cons_zero, drop_one, tail_cons, count_cons, count_nil] at this ⊢
    omega
  case switch p i q j =>
    obtain ⟨-, lower, seat, slot, otherSlot⟩ := allowed
    have apart : (put m.table.rows p i (inSlot m.table.rows q j)).getD q [] = m.table.rows.getD q [] := by
      rw [put, getD_set, if_neg (by omega)]
    have one := count_put (five p (by omega) ▸ slot) (inSlot m.table.rows q j) c
    have other := count_put (apart ▸ five q seat ▸ otherSlot) (inSlot m.table.rows p i) c
    rw [show inSlot (put _ p i _) q j = inSlot m.table.rows q j from congrArg (·.getD j default) apart] at other
    omega

theorem Sound.whole (sound : Sound m) (dealt : m.state.phase ≠ .deal) :
    (m.table.all.map (·.card)).Perm m.state.options.edition.cards := by
  have := cards_conserved sound.reachable
  rw [if_neg dealt, append_nil] at this
  rwa [← Table.all_map, sound.cards]

/-- A card, with its origin. -/
def Token.kind (t : Token) : Nat × Card := (t.trace.origin, t.card)

def stock (m : Moment) : List (Nat × Card) := m.table.all.map Token.kind

/-- Until a reshuffle, the stock is the edition. -/
theorem Sound.stock_early (sound : Sound m) (dealt : m.state.phase ≠ .deal) (early : m.reshuffles = 0) :
    (stock m).Perm (m.state.options.edition.cards.map (0, ·)) := by
  refine .trans (.of_eq ?_) ((sound.whole dealt).map _)
  rw [map_map]
  exact map_congr_left fun t mem => by simpa [Token.kind, early] using sound.origin t mem

theorem stock_next (dealt : (perform m.state a).phase ≠ .deal) : stock (m.next a) = (m.moved a).all.map Token.kind := by
  rw [stock, next_table, if_neg dealt, ← Table.all_map, played_map rfl fun _ _ _ => rfl, Table.all_map]

/-- A reshuffle gives the pile, but for its top card, a new origin. -/
theorem Sound.stock_reshuffle {cards} (sound : Sound m) (phase : m.state.phase = .reshuffle)
    (allowed : Allowed m.state (.shuffle cards)) (k) :
    count k ((m.moved (.shuffle cards)).all.map Token.kind) + count k ((m.table.pile.map Token.kind).drop 1) =
      count k (stock m) + count k (m.state.toShuffle.map (m.reshuffles + 1, ·)) := by
  have empty : m.table.deck = [] :=
    map_eq_nil_iff.1 ((congrArg Table.deck sound.cards).trans (sound.reachable.inv.at phase).2.2)
  have fresh : (m.fresh (.shuffle cards)).map Token.kind = cards.map (m.reshuffles + 1, ·) := by
    apply ext_getElem <;> simp [Moment.fresh, shuffledBy, Token.kind, Moment.origin, phase]
  have := (allowed.2.map (m.reshuffles + 1, ·)).count_eq k
  have split := congrArg (count k) (take_append_drop 1 (m.table.pile.map Token.kind))
  simp only [stock, Moment.moved, Table.move, phase, reduceCtorEq, if_false, Table.all, map_append, count_append, fresh,
    empty, map_take, map_nil, count_nil] at split ⊢
  omega

end Sk8.Seat
