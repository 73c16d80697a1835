import Sk8.Spec.Seat.Table

/-! # Who has been shown which card (S4.6, S11.1 to S11.5)

`look` is the whole definition of "shown". It follows the rules, and knows nothing of events or views.
-/

namespace Sk8.Seat

/-- A seat, or `none` for a spectator. -/
abbrev Viewer := Option Nat

/-- S11.5, S11.6: what everyone knows of a card, whatever it is. -/
structure Trace where
  /-- 0 for a card from the deal, and `n` for one from the round's `n`th reshuffle. -/
  origin : Nat := 0
  /-- The seats that have been shown it privately. -/
  seenBy : List Nat := []
  /-- It has been face up. -/
  faceUp : Bool := false
  deriving DecidableEq, Repr, Inhabited

def Trace.shownTo (t : Trace) (v : Viewer) : Bool := t.faceUp || v.any (· ∈ t.seenBy)

/-- One piece of card, from a shuffle until the next shuffle that it goes into. `shuffle` and `place` identify it. -/
structure Token where
  card : Card
  /-- Its shuffle was this action of the match, counted from 1. -/
  shuffle : Nat
  /-- Its place in that shuffle, from 0 at the top. -/
  place : Nat
  trace : Trace
  deriving DecidableEq, Repr, Inhabited

def Token.showTo (seat : Nat) (t : Token) : Token := { t with trace.seenBy := t.trace.seenBy.insert seat }

def Token.turnUp (t : Token) : Token := { t with trace.faceUp := true }

/-- The action that led to this state ended a round, so that the rows were turned up (S9.1). -/
def scored (after : State) : Bool := after.phase = .deal || after.phase = .over

/-- Who is shown what, once `mover` has made an action and the cards have moved. Nobody is shown a card of the deck, a
blind or switched card (S11.4), or the card in a slot that they are about to name (S4.6). -/
def look (t : Table Token) (mover : Nat) (a : Action) (scored : Bool) : Table Token :=
  let rows := match a with
    | .peek seat slot => put t.rows seat slot ((inSlot t.rows seat slot).showTo mover) -- S11.4
    | _ => t.rows
  { deck := t.deck
    pile := t.pile.map .turnUp -- S11.1
    hands := t.hands.mapIdx fun seat hand => hand.map (.showTo seat) -- S11.2
    held := t.held.map (.showTo mover) -- S11.3
    rows := if scored then rows.map (·.map .turnUp) else rows } -- S11.1

/-- S11.7. -/
structure Peek where
  mover : Nat
  seat : Nat
  slot : Nat
  deriving DecidableEq, Repr

/-- A state, and beside it what the match so far has shown to whom. -/
structure Moment where
  state : State
  table : Table Token
  /-- How many actions the match has had. -/
  clock : Nat := 0
  /-- How many reshuffles the round has had. -/
  reshuffles : Nat := 0
  /-- The round's last move, if it was a peek. -/
  peek : Option Peek := none
  deriving DecidableEq, Repr

namespace Moment

def start (players first : Nat) (options : Options) : Moment :=
  { state := newGame players first options, table := .empty players }

/-- The count of reshuffles once the action that is now due has been made. -/
def origin (m : Moment) : Nat := if m.state.phase = .reshuffle then m.reshuffles + 1 else m.reshuffles

/-- S11.1, S11.5: a shuffle loses its cards. Nobody has been shown those that come out of it. -/
def fresh (m : Moment) (a : Action) : List Token :=
  (shuffledBy a).mapIdx fun place card => { card, shuffle := m.clock + 1, place, trace := { origin := m.origin } }

/-- The table once an action has moved the cards. -/
def moved (m : Moment) (a : Action) : Table Token := m.table.move m.state (pickOf m.state a) (m.fresh a) a

/-- The table once an action has moved the cards and shown them. -/
def played (m : Moment) (a : Action) : Table Token := look (m.moved a) m.state.mover a (scored (perform m.state a))

/-- The moment after an accepted action. -/
def next (m : Moment) (a : Action) : Moment :=
  let after := perform m.state a
  { state := after
    table := if after.phase = .deal then .empty m.state.players else m.played a -- S10.2
    clock := m.clock + 1
    reshuffles := if after.phase = .deal then 0 else m.origin
    peek := match a with
      | .shuffle _ => m.peek
      | .peek seat slot => if scored after then none else some ⟨m.state.mover, seat, slot⟩
      | _ => none }

/-- The moment after a list of accepted actions. -/
def after (m : Moment) (actions : List Action) : Moment := actions.foldl next m

end Moment

end Sk8.Seat
