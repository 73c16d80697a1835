import Sk8.Thm.Secrecy.Examples

/-! # `nothing_leaks` is false of events that tell too much -/

namespace Sk8.Seat

open Example

/-- What might be let slip of the deck and the rows, as a public move is made. -/
abbrev Leak := List Card → List Row → Action → List Card

/-- The events, and a leak besides. -/
def leaking (leak : Leak) (v : Viewer) (m : Moment) (a : Action) : List Event × List Card :=
  (events v m a, leak m.state.deck m.state.rows (publicMove a))

/-- The statement of `nothing_leaks`, for any way of telling a viewer what happens. -/
def KeepsSecrets {ε : Type} (tell : Viewer → Moment → Action → ε) : Prop :=
  ∀ {v} {u : SetUp} {actions orders}, u.Plays actions → Exchange v u.start actions orders →
    ∃ others, Mirrors tell v (faceIn orders) u.start actions u.start others

example : KeepsSecrets events := nothing_leaks

theorem Mirrors.leak {leak : Leak} {v face m m' actions others}
    (mirrors : Mirrors (leaking leak) v face m actions m' others) :
    ∀ step ∈ m.steps actions, leak (step.1.table.map face).deck (step.1.table.map face).rows (publicMove step.2) =
      leak step.1.state.deck step.1.state.rows (publicMove step.2) := by
  induction mirrors with
  | done => exact fun _ mem => absurd mem List.not_mem_nil
  | step placed _ move told _ ih =>
    obtain ⟨deck, -, -, rows, -⟩ := Table.mk.inj placed.1
    exact List.forall_mem_cons.2 ⟨by rw [← deck, ← rows, ← (Prod.mk.inj told).2, move], ih⟩

/-- A switch names its two cards, against S11.4. -/
def namesSwitched : Leak
  | _, rows, .switch seat slot otherSeat otherSlot => [cardAt rows seat slot, cardAt rows otherSeat otherSlot]
  | _, _, _ => []

/-- A draw names its card to everyone, against S11.3. -/
def namesDrawn : Leak := fun deck _ a => if a = .draw then deck.take 1 else []

theorem switch_leak_is_caught : ¬KeepsSecrets (leaking namesSwitched) := fun keeps =>
  (keeps plays exchange).elim fun _ mirrors => absurd mirrors.leak (by decide +kernel)

theorem draw_leak_is_caught : ¬KeepsSecrets (leaking namesDrawn) := fun keeps =>
  (keeps plays exchange).elim fun _ mirrors => absurd mirrors.leak (by decide +kernel)

end Sk8.Seat
