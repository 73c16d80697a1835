import Sk8.Spec.Seat.Terms

/-! # What an event or a view claims

These are descriptions, in terms of states and actions. They use nothing of how the model makes an event or a view, nor
of its record of who has seen what, and the theorems hold the model to them.
-/

namespace Sk8

/-- The card in a slot. An empty slot has none, and nor has one that does not exist. -/
def State.slot (s : State) (seat slot : Nat) : Option Card := Seat.inSlot (Seat.spread s.anchorSlots s.rows) seat slot

def Accepts (s : State) (a : Action) : Prop := ∃ s', apply s a = .ok s'

/-- S10.2, S10.3: the match is over, the seat is a contender, and no contender has a better combo. -/
def State.Wins (s : State) (seat : Nat) : Prop :=
  s.phase = .over ∧ s.Contends seat ∧ ∀ other, s.Contends other → s.bestCombo other ≤ s.bestCombo seat

/-- The last of these actions that is not a shuffle, with the state in which it is made. -/
def lastMove (s : State) : List Action → Option (State × Action)
  | [] => none
  | a :: rest => (lastMove (perform s a) rest).or (if a matches .shuffle _ then none else some (s, a))

/-- S11.7: the last move of the run is a peek by `mover` at this slot, and the round went on after it. -/
def JustPeeked (s : State) (actions : List Action) (mover seat slot : Nat) : Prop :=
  ∃ before, lastMove s actions = some (before, .peek seat slot) ∧ before.mover = mover ∧
    (perform before (.peek seat slot)).InRound before.round

/-- How many of these actions are reshuffles in this round. -/
def reshufflesIn (round : Nat) (s : State) : List Action → Nat
  | [] => 0
  | a :: rest => (if s.phase = .reshuffle ∧ s.round = round then 1 else 0) + reshufflesIn round (perform s a) rest

/-- S9.1 to S9.4: this is how the round went that ended with the step from `s` to `s'`. -/
structure RoundResult.TrueOf (result : RoundResult) (s s' : State) : Prop where
  rows : result.rows = s'.latestRows
  readings : result.readings = s'.latestRows.map (shownReading s.options.edition)
  caller : result.caller = s.caller
  landed : result.landed ↔ ∃ caller, s.caller = some caller ∧ s'.Lands caller
  points : result.points = s.seats.map fun seat => s'.score seat - s.score seat

namespace Seat

/-- S11.2 to S11.4: the event names the real card to the seat that moved, and no card to anyone else. -/
def Private (v : Viewer) (seat : Nat) (real : Card) (told : Option Card) : Prop :=
  told = if v = some seat then some real else none

/-- What an event claims, when `v` is told it of an action that leads from `s` to `s'`. The round had had `reshuffles`
before that action. -/
def Event.TrueOf (v : Viewer) (reshuffles : Nat) (s : State) (a : Action) (s' : State) : Event → Prop
  | .dealt round dealer hand =>
    s.phase = .deal ∧ round = s'.round ∧ dealer = s'.dealer ∧ hand = v.elim [] s'.hand
  | .reshuffled number cards => s.phase = .reshuffle ∧ number = reshuffles + 1 ∧ cards.Perm s'.deck
  | .anchored seat slot card under =>
    s.toAct = some seat ∧ ∃ real, a = .anchor real slot ∧ s'.slot seat slot = some real ∧ Private v seat real card ∧
      if v = some seat then (real :: under).Perm (s.hand seat) ∧ under <:+ s'.deck else under = []
  | .drew seat card => s.toAct = some seat ∧ a = .draw ∧ ∃ real, s'.phase = .drawn real ∧ Private v seat real card
  | .swapped seat slot out => s.toAct = some seat ∧ a = .swap slot ∧ s.slot seat slot = some out
  | .discarded seat card => s.toAct = some seat ∧ a = .discard ∧ s.phase = .drawn card
  | .took seat slot card out =>
    s.toAct = some seat ∧ a = .take slot ∧ s.pile.head? = some card ∧ s.slot seat slot = some out
  | .peeked seat owner slot card =>
    s.toAct = some seat ∧ a = .peek owner slot ∧ ∃ real, s.slot owner slot = some real ∧ Private v seat real card
  | .switched seat first second => s.toAct = some seat ∧ a = .switch first.1 first.2 second.1 second.2
  | .skipped seat card => s.toAct = some seat ∧ a = .skip ∧ ∃ effect, s.phase = .effect effect ∧ card = effect.card
  | .dropped seat => s.toAct = some seat ∧ a = .drop ∧ s'.caller = some seat
  | .blindDealt deckSize => s.phase = .anchor ∧ s'.phase = .turn ∧ deckSize = s'.deck.length
  | .fired seat card =>
    s'.toAct = some seat ∧ s.putsOnPile a = some card ∧ ∃ effect, s'.phase = .effect effect ∧ card = effect.card
  | .revealed seat row reading =>
    ¬s'.InRound s.round ∧ s'.latestRows[seat]? = some row ∧ reading = shownReading s.options.edition row
  | .roundEnded round result scores =>
    ¬s'.InRound s.round ∧ round = s.round ∧ scores = s'.scores ∧ s'.lastRound = some result ∧ result.TrueOf s s'
  | .matchEnded winners scores =>
    s'.phase = .over ∧ scores = s'.scores ∧ winners = s'.winners ∧ ∀ seat, seat ∈ winners ↔ s'.Wins seat

/-- The view's word for a phase. It leaves out the card that was drawn or has fired. -/
def PhaseName.Names : PhaseName → Phase → Prop
  | .deal, .deal | .anchor, .anchor | .turn, .turn | .drawn, .drawn _ | .effect, .effect _ | .reshuffle, .reshuffle
  | .over, .over => True
  | _, _ => False

/-- S11.1: each public field of the view is the state's. -/
structure View.Public (w : View) (s : State) : Prop where
  players : w.players = s.players
  options : w.options = s.options
  round : w.round = s.round
  dealer : w.dealer = s.dealer
  scores : w.scores = s.scores
  lastRound : w.lastRound = s.lastRound
  winners : w.winners = s.winners ∧ ∀ seat, seat ∈ w.winners ↔ s.Wins seat
  phase : w.phase.Names s.phase
  toAct : w.toAct = s.toAct
  turns : w.turns = s.turns
  caller : w.caller = s.caller
  anchorSlots : ∀ seat slot, w.anchorSlots[seat]? = some (some slot) ↔ s.phase = .anchor ∧ (s.slot seat slot).isSome
  deckSize : w.deckSize = s.deck.length
  pileSize : w.pileSize = s.pile.length
  top : w.pile.head? = s.pile.head?

end Seat

end Sk8
