import Sk8.Thm.Secrecy.Faces

/-! # A token has the face that its shuffle gave it, so an exchange keeps the faces that are shown -/

namespace Sk8.Seat

open List

variable {v : Viewer} {m : Moment} {u : SetUp} {actions : List Action} {orders : Nat → List Card}
  {step : Moment × Action}

theorem clock_of_mem_steps (mem : step ∈ m.steps actions) :
    ∃ n, step.1.clock = m.clock + n ∧ actions.getD n .skip = step.2 := by
  induction actions generalizing m with
  | nil => cases mem
  | cons a rest ih =>
    obtain rfl | mem := mem_cons.1 mem
    · exact ⟨0, rfl, rfl⟩
    · obtain ⟨n, clock, action⟩ := ih mem
      exact ⟨n + 1, by simp only [Moment.next] at clock; omega, action⟩

theorem faceIn_default (same : ∀ n, (orders n).Perm (shuffleAt actions n)) : faceIn orders default = default := by
  show (orders 0).getD 0 default = default
  rw [(same 0).eq_nil]
  rfl

theorem fresh_faces (same : ∀ n, (orders n).Perm (shuffleAt actions n)) (mem : step ∈ u.start.steps actions) :
    ∃ n, (step.1.fresh step.2).map (faceIn orders) = orders n ∧ shuffleAt actions n = shuffledBy step.2 := by
  obtain ⟨n, clock, action⟩ := clock_of_mem_steps mem
  have clock : step.1.clock = n := clock.trans (Nat.zero_add n)
  have cards : shuffleAt actions (n + 1) = shuffledBy step.2 := congrArg shuffledBy action
  have size := (cards ▸ same (n + 1)).length_eq
  exact ⟨n + 1, by apply ext_getElem <;> simp +contextual [Moment.fresh, faceIn, clock, size], cards⟩

theorem played_faces {face : Token → Card} (junk : face default = default) (blind : Blind face)
    (old : m.table.map face = m.table.map (·.card))
    (new : ∀ step ∈ m.steps actions, (step.1.fresh step.2).map face = shuffledBy step.2) :
    ∀ step ∈ m.steps actions, (step.1.played step.2).map face = (step.1.played step.2).map (·.card) := by
  induction actions generalizing m with
  | nil => exact fun _ mem => absurd mem not_mem_nil
  | cons a rest ih =>
    obtain ⟨first, new⟩ := forall_mem_cons.1 new
    have played : (m.played a).map face = (m.played a).map (·.card) := by
      rw [played_map junk blind, played_map (f := Token.card) rfl fun _ _ _ => rfl, Moment.moved, Table.move_map junk,
        Table.move_map (f := Token.card) rfl, old, first, fresh_cards]
    exact forall_mem_cons.2 ⟨played, ih (by rw [next_table]; split <;> simp [played]) new⟩

theorem Exchange.perm (exchange : Exchange v u.start actions orders) (mem : step ∈ u.start.steps actions) :
    ((step.1.fresh step.2).map (faceIn orders)).Perm (shuffledBy step.2) := by
  obtain ⟨n, faces, cards⟩ := fresh_faces exchange.sameCards mem
  exact faces ▸ cards ▸ exchange.sameCards n

theorem Exchange.keeps (exchange : Exchange v u.start actions orders) (mem : step ∈ u.start.steps actions) :
    Keeps v (faceIn orders) (step.1.played step.2) := by
  have same n : (shuffleAt actions n).Perm (shuffleAt actions n) := .refl _
  have faces := played_faces (m := u.start) (faceIn_default same) (fun _ _ _ => rfl)
    (by simp [SetUp.start, Moment.start])
    (fun _ mem => (fresh_faces same mem).elim fun _ h => h.1.trans h.2) step mem
  intro t there shown
  have own := map_inj_left.1 (by simpa only [Table.all_map] using congrArg Table.all faces) t there
  rwa [faceIn, getD_eq_getElem?_getD, ← exchange.shownStay _ _ ⟨step, mem, t, there, rfl, rfl, shown⟩,
    ← getD_eq_getElem?_getD] at own

end Sk8.Seat
