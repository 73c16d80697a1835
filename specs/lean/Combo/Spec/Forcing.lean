import Combo.Spec.Reachable

/-! What it means for the mover to force a win of the round, with two players.

No move is accepted once a round has ended. So a reply that ends the round leaves the mover with no way to win it. -/

namespace Combo

/-- The mover can make a chain now, or has a move after which the round goes on and every reply leaves them able to
force a win. There is no bound on the number of turns. -/
inductive CanForceWin : State → Prop
  | now {s move t} : apply s (.move move) = .ok t → s.makesChain move → CanForceWin s
  | later {s move t rival} : apply s (.move move) = .ok t → t.phase = .turn rival →
    (∀ reply u, apply t (.move reply) = .ok u → CanForceWin u) → CanForceWin s

/-- The mover can force a win in at most this many turns of their own, of which all but the last are `allowed` moves.
The last move, and each reply, may be of any kind. -/
def WinsWithin (allowed : Move → Bool) : Nat → State → Prop
  | 0, _ => False
  | turns + 1, s => ∃ move t, apply s (.move move) = .ok t ∧
    (s.makesChain move ∨ allowed move ∧ (∃ rival, t.phase = .turn rival) ∧
      ∀ reply u, apply t (.move reply) = .ok u → WinsWithin allowed turns u)

end Combo
