import Combo.Spec.Legal

/-! What each action does. -/

namespace Combo

/-- C2.1 -/
def handSize : (players : Nat) → Nat
  | 2 => 9
  | 3 => 6
  | 4 => 4
  | _ => 3

/-- How many cards a round deals. -/
def dealt (players : Nat) : Nat := players * handSize players

/-- The next seat clockwise. -/
def nextSeat (players seat : Nat) : Nat := (seat + 1) % players

/-- C2.3: one card at a time, clockwise from `seat`. -/
def dealFrom (players seat : Nat) (hands : List (List Card)) : List Card → List (List Card)
  | [] => hands
  | card :: rest => dealFrom players (nextSeat players seat) (hands.set seat (hands.getD seat [] ++ [card])) rest

/-- C2.1, C2.3 -/
def deal (s : State) (order : List Card) : State :=
  { s with
    phase := .turn s.starter
    hands := dealFrom s.players s.starter (.replicate s.players []) (order.take (dealt s.players))
    aside := order.drop (dealt s.players) }

/-- C4.2, C5.1, C6.1: the line after a move. -/
def Move.onLine (line : List Card) : Move → List Card
  | .play card .left => card :: line
  | .play card .right => line ++ [card]
  | .rotate position => line.modify position Card.rotated
  | .switch first second =>
    match line[first]?, line[second]? with
    | some a, some b => (line.set first b).set second a
    | _, _ => line

/-- The cards move (C4.1), and the idle turns are counted if there is a limit (C8.7). -/
def moveCards (s : State) (seat : Nat) (move : Move) : State :=
  { s with
    line := move.onLine s.line
    hands := match move with
      | .play card _ => s.hands.set seat ((s.hand seat).erase card.upright)
      | _ => s.hands
    idle := match move with
      | .play .. => 0
      | _ => if s.options.stallLimit.isSome then s.idle + 1 else 0 }

/-- Who starts the next round. A void round has no winner. -/
def starterAfter (rule : NextStarter) (players starter : Nat) (winner : Option Nat) : Nat :=
  match rule, winner with
  | .same, _ => starter  -- C8.8
  | .winner, some seat => seat  -- C8.5
  | _, _ => nextSeat players starter  -- C8.4, C8.7

/-- C8.3: the cards are gathered, and a shuffle is due. -/
def nextRound (s : State) (winner : Option Nat) : State :=
  { s with
    phase := .shuffle, round := s.round + 1
    starter := starterAfter s.options.nextStarter s.players s.starter winner
    line := [], hands := .replicate s.players [], aside := [], idle := 0 }

/-- C8.1, C8.2: the mover scores one round. -/
def winRound (s : State) (seat : Nat) (chain : Chain) : State :=
  let scored := { s with
    scores := s.scores.set seat (s.score seat + 1)
    lastRound := some { line := s.line, win := some (seat, chain) } }
  if s.score seat + 1 = s.options.roundsToWin then { scored with phase := .over seat, idle := 0 }  -- C9.1, C9.2, C9.3
  else nextRound scored (some seat)

/-- C8.7 -/
def voidRound (s : State) : State :=
  nextRound { s with lastRound := some { line := s.line, win := none } } none

/-- A chain wins (C8.1); else the stall limit may be reached (C8.7); else the turn passes (C3.4, C8.6). -/
def endTurn (s : State) (seat : Nat) : State :=
  match findChain s.options.chainsCrossLanes s.line with
  | some chain => winRound s seat chain
  | none =>
    if s.options.stallLimit = some s.idle then voidRound s
    else { s with phase := .turn (nextSeat s.players seat) }

/-- The next state, or the lowest id of a rule that forbids the action. -/
def apply (s : State) (action : Action) : Except String State :=
  match s.phase, action with
  | .over _, _ => .error "C3.1"
  | .shuffle, .move _ => .error "C3.2"
  | .turn _, .shuffle _ => .error "C3.2"
  | .shuffle, .shuffle order =>
    let cards := order.map Card.upright  -- C1.2
    if cards.isPerm deck then .ok (deal s cards) else .error "C3.3"
  | .turn seat, .move move =>
    match moveRefusal s seat move with
    | some rule => .error rule
    | none => .ok (endTurn (moveCards s seat move) seat)

end Combo
