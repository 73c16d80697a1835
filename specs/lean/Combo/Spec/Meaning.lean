import Combo.Spec.Secrecy

/-! What a chain is, and what it means for an event or a view to be true.

These are descriptions, and no match is played by them. They use nothing of how the model finds a chain, moves a card or
makes an event, and the theorems hold the model to them. -/

namespace Combo

/-- C7.2, C7.3: the card shows this symbol in this lane. -/
inductive Shows : Card → Lane → Symbol → Prop
  | top {top bottom} : Shows (.double top bottom) .top top
  | bottom {top bottom} : Shows (.double top bottom) .bottom bottom
  | single {symbol lane} : Shows (.single symbol) lane symbol
  | wild {symbol lane} : Shows .wild lane symbol

/-- There is a card at this position, and it shows this symbol in this lane. -/
def ShowsAt (line : List Card) (position : Nat) (lane : Lane) (symbol : Symbol) : Prop :=
  ∃ card, line[position]? = some card ∧ Shows card lane symbol

/-- C7.3: the card at this position connects to the next one in this lane. -/
def Connects (line : List Card) (symbol : Symbol) (position : Nat) (lane : Lane) : Prop :=
  ShowsAt line position lane symbol ∧ ShowsAt line (position + 1) lane symbol

/-- C7.1: four joints in a row connect in one symbol. Each has a lane of its own (C7.4), or all share one (C7.5). -/
def Chain.LiesIn (chain : Chain) (crossLanes : Bool) (line : List Card) : Prop :=
  if crossLanes then ∀ joint < 4, ∃ lane, Connects line chain.symbol (chain.start + joint) lane
  else ∃ lane, ∀ joint < 4, Connects line chain.symbol (chain.start + joint) lane

def Accepts (s : State) (move : Move) : Prop := ∃ t, apply s (.move move) = .ok t

/-- Someone is to move, so the round has not ended. -/
def State.InRound (s : State) : Prop := ∃ seat, s.phase = .turn seat

/-- The line on the table; or, once it is gathered for the next deal, the line as the last round left it. -/
def State.latestLine (s : State) : List Card :=
  if s.phase = .shuffle then (s.lastRound.map (·.line)).getD [] else s.line

/-- What an event claims, when the viewer is told it of an action that leads from `s` to `t`. -/
def Event.TrueOf (viewer : Viewer) (s : State) (action : Action) (t : State) : Event → Prop
  | .dealt round starter handSize hand =>
    s.phase = .shuffle ∧ round = t.round ∧ t.phase = .turn starter ∧
      (∀ seat < t.players, (t.hand seat).length = handSize) ∧ hand.Perm (viewer.elim [] t.hand)
  | .played seat card side => s.phase = .turn seat ∧ action = .move (.play card side)
  | .rotated seat position card =>
    s.phase = .turn seat ∧ action = .move (.rotate position) ∧ t.latestLine[position]? = some card
  | .switched seat first second => s.phase = .turn seat ∧ action = .move (.switch first second)
  | .roundEnded round result scores =>
    s.InRound ∧ ¬t.InRound ∧ round = s.round ∧ scores = t.scores ∧ t.lastRound = some result ∧
      result.line = t.latestLine ∧
      match result.win with
      | some (winner, chain) =>
        s.phase = .turn winner ∧ chain.LiesIn s.options.chainsCrossLanes result.line ∧
          t.score winner = s.score winner + 1
      | none => (∀ chain : Chain, ¬chain.LiesIn s.options.chainsCrossLanes result.line) ∧ t.scores = s.scores
  | .matchEnded winner scores =>
    t.phase = .over winner ∧ scores = t.scores ∧ ∀ other ≠ winner, t.score other < t.score winner

/-- C10.1: each public field of the view is the state's. -/
structure View.Public (v : View) (s : State) : Prop where
  players : v.players = s.players
  options : v.options = s.options
  phase : v.phase = s.phase
  round : v.round = s.round
  starter : v.starter = s.starter
  scores : v.scores = s.scores
  line : v.line = s.line
  idle : v.idle = s.idle
  lastRound : v.lastRound = s.lastRound
  handSizes : ∀ seat : Nat, v.handSizes[seat]? = s.hands[seat]?.map List.length

end Combo
