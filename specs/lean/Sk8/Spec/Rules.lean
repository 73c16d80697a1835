import Sk8.Spec.Deal

/-! # Which actions are allowed, and the step from one state to the next -/

namespace Sk8

/-- The id of a rule, such as `S4.2`. -/
abbrev Rule := String

/-- S2.5: the action names only seats and slots that exist. -/
def Action.inRange (players : Nat) : Action → Bool
  | .anchor _ slot | .swap slot | .take slot => slot < 5
  | .peek seat slot => seat < players && slot < 5
  | .switch seat slot otherSeat otherSlot => seat < players && slot < 5 && otherSeat < players && otherSlot < 5
  | _ => true

/-- What section 2 and S3.3 demand of every action. -/
def commonDemands (s : State) (a : Action) : List (Rule × Bool) := [
  ("S2.1", s.phase != .over),
  ("S2.2", (a matches .shuffle _) == decide s.ShuffleDue),
  ("S2.3", match a with | .shuffle cards => cards.isPerm s.toShuffle | _ => true),
  ("S2.5", a.inRange s.players),
  ("S3.3", (a matches .anchor ..) == (s.phase == .anchor))]

/-- What each action's own rules demand. No slot is out of reach of a peek (S5.3), and no row is safe (S6.4). -/
def ownDemands (s : State) : Action → List (Rule × Bool)
  | .shuffle _ => []
  | .anchor card _ => [("S3.4", (s.hand s.mover).contains card)]
  | .draw => [("S4.2", s.phase == .turn)]
  | .swap _ | .discard => [("S4.3", s.phase matches .drawn _)]
  | .take _ => [("S4.4", s.phase == .turn), ("S4.5", s.pile != [])]
  | .skip => [("S5.1", s.phase matches .effect _)]
  | .peek .. => [("S5.2", s.phase == .effect .peek)]
  | .switch seat _ otherSeat _ =>
    [("S5.4", s.phase == .effect .switch), ("S5.5", seat != otherSeat), ("S5.6", seat ≤ otherSeat)]
  | .drop => [("S6.1", s.phase == .turn), ("S6.2", s.caller == none)]

/-- The lowest rule whose demand is not met. -/
def refusal (s : State) (a : Action) : Option Rule :=
  ((commonDemands s a ++ ownDemands s a).find? fun (_, met) => !met).map (·.1)

/-- What an allowed action does. A peek moves no card: who sees what is in `Seat/`. -/
def perform (s : State) (a : Action) : State :=
  match a, s.phase with
  | .shuffle cards, .deal => s.deal cards
  | .shuffle cards, _ => s.reshuffle cards
  | .anchor card slot, _ => s.anchor card slot
  | .draw, _ => s.draw
  | .swap slot, .drawn card => s.swap card slot -- S4.6: the move holds a slot, and no look at it
  | .discard, .drawn card => s.discard card
  | .swap _, _ | .discard, _ => s -- refused by S4.3
  | .take slot, _ => s.take slot
  | .peek .., _ | .skip, _ => s.endTurn
  | .switch seat slot otherSeat otherSlot, _ => s.switch seat slot otherSeat otherSlot
  | .drop, _ => s.drop

/-- The next state, or the rule that forbids the action. -/
def apply (s : State) (a : Action) : Except Rule State :=
  match refusal s a with
  | some rule => .error rule
  | none => .ok (perform s a)

/-- The mover's choices, written out phase by phase without asking `refusal`. Shuffles are not listed. -/
def legalActions (s : State) : List Action :=
  let slots := List.range 5
  match s.phase with
  | .anchor => (s.hand s.mover).eraseDups.flatMap fun card => slots.map (.anchor card)
  | .turn => .draw :: (if s.pile = [] then [] else slots.map .take) ++ (if s.caller = none then [.drop] else [])
  | .drawn _ => .discard :: slots.map .swap
  | .effect .peek => .skip :: s.seats.flatMap fun seat => slots.map (.peek seat)
  | .effect .switch =>
    .skip :: s.seats.flatMap fun otherSeat => (List.range otherSeat).flatMap fun seat =>
      slots.flatMap fun slot => slots.map (.switch seat slot otherSeat)
  | .deal | .reshuffle | .over => []

/-- The state after a list of actions, if none is refused. -/
def run (s : State) : List Action → Option State
  | [] => some s
  | a :: rest => (apply s a).toOption.bind (run · rest)

/-- The states of every match: any valid options and edition, any player count, any first dealer, any shuffles. -/
inductive Reachable : State → Prop where
  | start {players first options} : options.Valid players → first < players → Reachable (newGame players first options)
  | step {s a s'} : Reachable s → apply s a = .ok s' → Reachable s'

end Sk8
