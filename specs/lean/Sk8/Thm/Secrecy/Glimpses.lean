import Sk8.Thm.Secrecy.Sound
import Sk8.Thm.Secrecy.Told

/-! # Two tables that a viewer knows alike are known alike after a step that it is told alike -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m m' : Moment} {a a' : Action} {x y : Token}

theorem map_eq_of_maps {α β γ δ} {f : α → β} {g : α → γ} {h : α → δ} {need : Prop} {xs ys : List α}
    (each : ∀ x y, f y = f x → (need → g y = g x) → h y = h x) (one : ys.map f = xs.map f)
    (other : need → ys.map g = xs.map g) : ys.map h = xs.map h := by
  induction xs generalizing ys with
  | nil => simp_all
  | cons x xs ih =>
    obtain ⟨y, ys, rfl, head, tail⟩ := map_eq_cons_iff.1 one
    rw [map_cons, map_cons, each x y head fun n => (cons.inj (other n)).1, ih tail fun n => (cons.inj (other n)).2]

theorem glimpse_showTo {seat} (same : glimpse v y = glimpse v x) (card : v = some seat → y.card = x.card) :
    glimpse v (y.showTo seat) = glimpse v (x.showTo seat) := by
  obtain ⟨trace, known⟩ := Glimpse.mk.inj same
  simp only [glimpse, Token.showTo, trace, Glimpse.mk.injEq, true_and] at known ⊢
  cases v <;> simp only [Trace.shownTo, Option.any, mem_insert_iff] at known ⊢ <;> grind

theorem glimpse_turnUp (same : glimpse v y = glimpse v x) (card : True → y.card = x.card) :
    glimpse v y.turnUp = glimpse v x.turnUp := by
  simp [glimpse, Token.turnUp, Trace.shownTo, (Glimpse.mk.inj same).1, card trivial]

theorem glimpse_default (v) : glimpse v default = default := by cases v <;> rfl

theorem glimpse_look {t t' : Table Token} {mover over} (known : t'.map (glimpse v) = t.map (glimpse v))
    (sight : SameSight v mover a (t.map (·.card)) (t'.map (·.card)))
    (shown : over = true → (t'.map (·.card)).rows = (t.map (·.card)).rows) :
    (look t' mover a over).map (glimpse v) = (look t mover a over).map (glimpse v) := by
  have up {xs ys : List Token} := map_eq_of_maps (xs := xs) (ys := ys) fun x y => @glimpse_turnUp v x y
  have seen {xs ys : List Token} seat :=
    map_eq_of_maps (xs := xs) (ys := ys) fun x y => @glimpse_showTo v x y seat
  obtain ⟨deck, pile, hands, rows, held⟩ := Table.mk.inj known
  have peeked : ((look t' mover a false).map (glimpse v)).rows = ((look t mover a false).map (glimpse v)).rows := by
    cases a <;> try exact rows
    refine (map_put ..).trans (.trans ?_ (map_put ..).symm)
    rw [rows, glimpse_showTo (x := inSlot t.rows _ _)]
    · rw [← inSlot_map (glimpse_default v), rows, inSlot_map (glimpse_default v)]
    · simpa only [Table.map, inSlot_map (f := Token.card) rfl] using sight.peek _ _ rfl
  refine (Table.mk.injEq ..).mpr ⟨deck, ?_, ?_, ?_, ?_⟩
  · simpa only [look, map_map, Function.comp_def] using up pile fun _ => sight.pile
  · refine ext_getElem (by simpa [look] using congrArg length hands) fun seat lt' lt => ?_
    simp only [look, length_map, length_mapIdx] at lt lt'
    simp only [look, getElem_map, getElem_mapIdx, map_map]
    refine seen seat (by simpa [lt, lt'] using congrArg (·[seat]?) hands) ?_
    rintro rfl
    have own : (t'.map (·.card)).hand seat = (t.map (·.card)).hand seat := sight.hand
    rw [Table.hand_map, Table.hand_map] at own
    rwa [getElem_eq_getD [], getElem_eq_getD []]
  · cases over
    · exact peeked
    have cards t := congrArg Table.rows (look_map (f := Token.card) rfl (fun _ _ _ => rfl) t mover a false)
    have := map_eq_of_maps (need := True) (fun xs ys => @up xs ys) peeked
      fun _ => (cards t').trans ((shown rfl).trans (cards t).symm)
    simpa only [look, if_true, Bool.false_eq_true, if_false, map_map, Function.comp_def] using this
  · simpa only [look, map_map, Function.comp_def] using seen mover held sight.held

/-- The cards of a rival's hand all look the same, so it makes no difference which is the anchor. -/
theorem Sound.anchor_hidden {card slot} (sound : Sound m) (allowed : Allowed m.state (.anchor card slot))
    (rival : v ≠ some m.state.mover) :
    (m.table.map (glimpse v)).layAnchor m.state.mover (pickOf m.state (.anchor card slot)) =
      (m.table.map (glimpse v)).layAnchor m.state.mover 0 := by
  have lt := idxOf_lt_length_of_mem allowed.2.1
  have same : (m.table.map (glimpse v)).hand m.state.mover =
      replicate (m.state.hand m.state.mover).length ⟨{ seenBy := [m.state.mover] }, none⟩ := by
    rw [Table.hand_map, ← sound.hand, length_map, map_eq_replicate_iff]
    intro t mem
    cases v <;> simp_all [glimpse, sound.hands _ t mem, Trace.shownTo]
  simp only [Table.layAnchor, same, pickOf, eraseIdx_replicate, getD_eq_getElem?_getD, getElem?_replicate, lt,
    Nat.zero_lt_of_lt lt, if_true]

theorem glimpse_fresh (v) (m : Moment) (a) :
    (m.fresh a).map (glimpse v) = replicate (shuffledBy a).length ⟨{ origin := m.origin }, none⟩ := by
  apply ext_getElem <;> cases v <;> simp [Moment.fresh, glimpse, Trace.shownTo]

theorem Abreast.origin (h : Abreast v m a m' a') : m'.origin = m.origin := by
  simp only [Moment.origin, h.reshuffles, h.outwardly.phase_iff (phase := .reshuffle)]

theorem Abreast.glimpse_moved (h : Abreast v m a m' a') (sound : Sound m) (sound' : Sound m')
    (known : m'.table.map (glimpse v) = m.table.map (glimpse v)) (told : actionEvent v m' a' = actionEvent v m a) :
    (m'.moved a').map (glimpse v) = (m.moved a).map (glimpse v) := by
  have same := sameMove_of_told told
  have size : (shuffledBy a').length = (shuffledBy a).length := by
    cases same with
    | shuffle => exact ((h.outwardly.toShuffle ▸ h.ready'.allowed.2).trans h.ready.allowed.2.symm).length_eq
    | _ => rfl
  simp only [Moment.moved, Table.move_map (glimpse_default v), glimpse_fresh, size, h.origin,
    h.outwardly.move same, known]
  by_cases own : v = some m.state.mover
  · rw [h.own told own]
  cases same with
  | shuffle => rfl
  | same _ notAnchor => cases a <;> first | exact absurd rfl (notAnchor _ _) | rfl
  | anchor =>
    have other := sound'.anchor_hidden h.ready'.allowed (h.outwardly.mover ▸ own)
    rw [known, h.outwardly.mover] at other
    simp only [Table.move, other, sound.anchor_hidden h.ready.allowed own]

end Sk8.Seat
