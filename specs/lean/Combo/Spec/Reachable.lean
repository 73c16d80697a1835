import Combo.Spec.Rules

/-! The words in which the theorems are stated. -/

namespace Combo

/-- The states of real matches: any valid set-up, then any accepted shuffles and moves. -/
inductive Reachable : State → Prop
  | start {players first options} : ValidSetup players first options → Reachable (newGame players first options)
  | step {s action t} : Reachable s → apply s action = .ok t → Reachable t

/-- `AfterTurns n s`: a real match is in state `s`, exactly `n` turns after its latest shuffle. -/
inductive AfterTurns : Nat → State → Prop
  | deal {s order t} : Reachable s → apply s (.shuffle order) = .ok t → AfterTurns 0 t
  | turn {n s move t} : AfterTurns n s → apply s (.move move) = .ok t → AfterTurns (n + 1) t

/-- The state after these actions, if all are accepted. -/
def run (s : State) : List Action → Option State
  | [] => some s
  | action :: rest => (apply s action).toOption.bind (run · rest)

/-- Moves can follow one another from `s` without end. No shuffle is among them, so they are all of one round. -/
def Endless (s : State) : Prop :=
  ∃ (states : Nat → State) (moves : Nat → Move),
    states 0 = s ∧ ∀ n, apply (states n) (.move (moves n)) = .ok (states (n + 1))

def Move.isPlay : Move → Bool
  | .play .. => true
  | _ => false

/-- The line that this move leaves holds a chain (C7.1). -/
def State.makesChain (s : State) (move : Move) : Bool :=
  (findChain s.options.chainsCrossLanes (move.onLine s.line)).isSome

/-- Every card, wherever it is. -/
def State.cards (s : State) : List Card :=
  s.line.map Card.upright ++ s.hands.flatten ++ s.aside ++ s.toShuffle

end Combo
