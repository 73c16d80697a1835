import Sk8.Thm.Secrecy.Alike
import Sk8.Thm.Secrecy.Leaks

/-! # Nothing leaks through a view either -/

namespace Sk8.Seat

variable {v : Viewer} {face : Token → Card} {m m' : Moment} {actions others : List Action}

theorem Mirrors.alike (mirrors : Mirrors events v face m actions m' others) (alike : Alike v m m') (sound : Sound m)
    (sound' : Sound m') (accepted : (run m.state actions).isSome) (n : Nat) :
    Alike v (m.after (actions.take n)) (m'.after (others.take n)) := by
  induction mirrors generalizing n with
  | done => simpa [Moment.after] using alike
  | step _ passes _ told _ ih =>
    obtain _ | n := n
    · exact alike
    obtain ⟨allowed, accepted⟩ := accepted_cons.1 accepted
    have allowed' := refusal_eq_none.1 passes
    exact ih (alike.next sound sound' allowed allowed' told) (sound.next allowed) (sound'.next allowed') accepted n

/-- S11.5 to S11.7: the run of `nothing_leaks` also gives the viewer the same view at every moment. -/
theorem views_leak_nothing {u : SetUp} {orders : Nat → List Card} (plays : u.Plays actions)
    (exchange : Exchange v u.start actions orders) :
    ∃ others, Mirrors events v (faceIn orders) u.start actions u.start others ∧ ∀ n recall,
      view v recall (u.start.after (others.take n)) = view v recall (u.start.after (actions.take n)) :=
  (nothing_leaks plays exchange).imp fun _ mirrors =>
    ⟨mirrors, fun n => (mirrors.alike (.refl ..) plays.start plays.start plays.2.2 n).view⟩

end Sk8.Seat
