import Sk8.Thm.Secrecy.Stock

/-! # A view is true -/

namespace Sk8.Seat

open List

variable {α β : Type} {v : Viewer} {m : Moment} {u : SetUp} {actions : List Action}

theorem spread_map (f : α → β) (slots rows) :
    spread slots (rows.map (·.map f)) = (spread slots rows).map (·.map (·.map f)) := by
  apply ext_getElem <;> simp [spread, Function.comp_def]

theorem card_of_glimpse {t : Token} {card} (h : (glimpse v t).card = some card) : t.card = card := by
  simp_all [glimpse]

theorem Sound.held (sound : Sound m) : m.table.held = [] ∨ ∃ t, m.table.held = [t] ∧ m.state.phase = .drawn t.card := by
  have held : m.table.held.map (·.card) = m.state.phase.held := congrArg Table.held sound.cards
  generalize m.state.phase = phase at held
  cases phase with
  | drawn => obtain ⟨t, one, rfl⟩ := map_eq_singleton_iff.1 held; exact .inr ⟨t, one, rfl⟩
  | _ => exact .inl (map_eq_nil_iff.1 held)

/-- S11.5, S11.7: each card that a view names, with recall or without, is really there. -/
theorem view_is_true (plays : u.Plays actions) (v : Viewer) (recall : Bool) :
    (view v recall (u.start.after actions)).TrueOf (u.start.after actions).state := by
  have sound := plays.sound
  generalize u.start.after actions = m at sound
  obtain ⟨deck, -, -, rows, -⟩ := Table.mk.inj sound.cards
  refine ⟨?_, rfl, fun card h => ?_, fun seat slot card => ?_, fun known mem i seat card h => ?_⟩
  · cases recall
    · exact take_prefix ..
    · exact prefix_rfl
  · obtain none | ⟨t, one, phase⟩ := sound.held
    · simp [view, Table.map, none] at h
    · simp [view, Table.map, one] at h
      rw [phase, card_of_glimpse h.2]
  · simp only [view, Table.map, ← rows, spread_map, inSlot, getD_eq_getElem?_getD, getElem?_mapIdx, getElem?_map]
    obtain _ | row := (spread m.state.anchorSlots m.table.rows)[seat]?
    · nofun
    simp only [Option.map_some, Option.getD_some, getElem?_mapIdx, getElem?_map]
    obtain _ | _ | t := row[slot]?
    · nofun
    · simp
    · simpa using fun _ => card_of_glimpse
  · obtain ⟨-, rfl⟩ : recall = true ∧ memory v m = known := by simpa [view] using mem
    simp only [memory, underDeck, Table.map, dropWhile_map, map_map, ← map_reverse, getElem?_map,
      Option.map_eq_some_iff, Function.comp, Prod.mk.injEq] at h
    obtain ⟨t, there, -, shown⟩ := h
    obtain ⟨rest, eq⟩ := reverse_prefix.2 (dropWhile_suffix (l := m.table.deck) _)
    rw [← deck, ← map_reverse, getElem?_map, ← eq, getElem?_append_left (List.getElem?_eq_some_iff.1 there).1, there,
      ← card_of_glimpse shown]
    rfl

/-- The cards among these that the viewer has been shown. -/
def seen (v : Viewer) (tokens : List Token) : List Card := (tokens.filter (·.trace.shownTo v)).map (·.card)

theorem seen_eq (v tokens) : seen v tokens = tokens.filterMap fun t => (glimpse v t).card := by
  induction tokens <;> grind [seen, glimpse]

theorem seen_append (v xs ys) : seen v (xs ++ ys) = seen v xs ++ seen v ys := by simp [seen]

theorem underDeck_seen (v deck) : (underDeck (deck.map (glimpse v))).filterMap (·.2) = seen v deck := by
  rw [seen_eq, underDeck]
  induction deck with
  | nil => rfl
  | cons t ts ih =>
    rw [map_cons, dropWhile_cons]
    split
    · rw [ih, filterMap_cons_none]
      cases v <;> simp_all [glimpse, Trace.shownTo]
    · simp only [← map_cons, map_map, filterMap_map]
      rfl

theorem flatten_of_one {xs : List (List α)} {i : Nat} (h : ∀ j, j ≠ i → xs.getD j [] = []) :
    xs.flatten = xs.getD i [] := by
  induction xs generalizing i with
  | nil => rfl
  | cons x xs ih =>
    cases i with
    | zero => rw [flatten_cons, ih (i := 0) fun j _ => h (j + 1) nofun, show xs.getD 0 [] = [] from h 1 nofun]; simp
    | succ i => rw [flatten_cons, show x = [] from h 0 nofun]; exact ih fun j ne => h (j + 1) (by omega)

theorem Sound.hands_seen (sound : Sound m) : seen v m.table.hands.flatten = handOf v m.state.hands := by
  have hand seat : (m.table.hands.map (filter (·.trace.shownTo v))).getD seat [] =
      if v = some seat then m.table.hand seat else [] := by
    refine .trans (b := (m.table.hand seat).filter (·.trace.shownTo v)) (by grind [Table.hand]) ?_
    split
    · exact filter_eq_self.2 fun t mem => by simp [Trace.shownTo, sound.hands seat t mem, *]
    · exact filter_eq_nil_iff.2 fun t mem => by cases v <;> simp_all [Trace.shownTo, sound.hands seat t mem]
  rw [seen, filter_flatten,
    flatten_of_one (i := v.getD 0) fun j ne => by rw [hand, if_neg (by rintro rfl; exact ne rfl)], hand]
  cases v with
  | none => rfl
  | some seat => rw [Option.getD_some, if_pos rfl]; exact sound.hand seat

theorem rows_seen (v m) : (view v true m).rows.flatten.filterMap id = seen v m.table.rows.flatten := by
  have plain (f : Option Glimpse → Option Card) (xs) : mapIdx (fun _ => f) xs = map f xs := by
    apply ext_getElem <;> simp
  rw [seen_eq, filterMap_flatten, filterMap_flatten]
  congr 1
  apply ext_getElem <;> simp [view, spread, Table.map, plain, Function.comp_def]

theorem Sound.placed (sound : Sound m) (v) : (view v true m).placed = seen v m.table.all := by
  have pile : seen v m.table.pile = m.state.pile := by
    rw [seen, filter_eq_self.2 fun t mem => by simp [Trace.shownTo, sound.pile t mem]]
    exact congrArg Table.pile sound.cards
  have held : seen v m.table.held = (view v true m).drawn.toList := by
    obtain none | ⟨t, one, -⟩ := sound.held
    · simp [seen, view, Table.map, none]
    · cases h : (glimpse v t).card <;> simp [seen_eq, view, Table.map, one, h]
  simp only [View.placed, Table.all, seen_append, rows_seen, pile, held, sound.hands_seen,
    ← underDeck_seen v m.table.deck]
  simp [view, memory, Table.map]

theorem count_replicates (n : Card → Nat) (cards : List Card) (c : Card) :
    count c (cards.eraseDups.flatMap fun card => replicate (n card) card) = if c ∈ cards then n c else 0 := by
  induction h : cards.length using Nat.strongRecOn generalizing cards with
  | _ size ih =>
    obtain _ | ⟨x, xs⟩ := cards
    · rfl
    rw [eraseDups_cons, flatMap_cons, count_append,
      ih _ (h ▸ Nat.lt_succ_of_le (length_filter_le ..)) (xs.filter _) rfl]
    grind

theorem Sound.inOrder_unseen (sound : Sound m) (dealt : m.state.phase ≠ .deal) (origin) :
    (inOrder m.state.options.edition (unseen v m.table origin)).Perm (unseen v m.table origin) := by
  refine perm_iff_count.2 fun c => ?_
  rw [inOrder, count_replicates]
  split
  · rfl
  · exact (count_eq_zero.2 fun mem => ‹¬_› ((sound.whole dealt).subset ((filter_sublist.map _).subset mem))).symm

/-- The pools of the first `n` origins, as far as `keep` keeps them. -/
theorem count_pools (v) (t : Table Token) (keep : Nat → Bool) (c : Card) (n : Nat) :
    count c (((range n).filter keep).flatMap (unseen v t)) =
      t.all.countP fun t => t.trace.origin < n && keep t.trace.origin && !t.trace.shownTo v && t.card = c := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [range_succ, filter_append, flatMap_append, count_append, ih]
    clear ih
    cases h : keep n <;> simp only [filter, h, flatMap_cons, flatMap_nil, append_nil, unseen] <;>
      induction t.all <;> grind

theorem Sound.pools_kept (sound : Sound m) (dealt : m.state.phase ≠ .deal) (keep : Nat → Bool) :
    (((view v true m).pools.filter (keep ·.1)).flatMap (·.2)).Perm
      ((m.table.all.filter fun t => keep t.trace.origin && !t.trace.shownTo v).map (·.card)) := by
  refine perm_iff_count.2 fun c => .trans ?_ ((count_pools v m.table keep c (m.reshuffles + 1)).trans ?_)
  · rw [show (view v true m).pools = pools v m by simp [View.pools, view, memory], pools]
    induction range (m.reshuffles + 1) with
    | nil => rfl
    | cons origin rest ih =>
      have := (sound.inOrder_unseen (v := v) dealt origin).count_eq c
      grind [isEmpty_iff]
  · rw [count, countP_map, countP_filter]
    exact countP_congr fun t mem => by have := sound.origin t mem; grind

/-- S11.5, S11.6: from a deal on, a view with recall places exactly the cards that its viewer has been shown. The pool
of each origin is exactly the other cards of that origin. Together they are the edition. -/
theorem unseen_is_exact (plays : u.Plays actions) (v : Viewer) (dealt : (u.start.after actions).state.phase ≠ .deal) :
    let m := u.start.after actions
    let w := view v true m
    w.placed = (m.table.all.filter (·.trace.shownTo v)).map (·.card) ∧
      (∀ origin, (w.pool origin).Perm (unseen v m.table origin)) ∧
      (w.placed ++ w.pools.flatMap (·.2)).Perm m.state.options.edition.cards := by
  have sound := plays.sound
  refine ⟨sound.placed v, fun origin => sound.pools_kept dealt (· = origin), .trans ?_ (sound.whole dealt)⟩
  have all := sound.pools_kept (v := v) dealt fun _ => true
  rw [filter_eq_self.2 fun _ _ => rfl] at all
  rw [sound.placed]
  exact (all.append_left _).trans (map_append ▸ (filter_append_perm _ _).map _)

end Sk8.Seat
