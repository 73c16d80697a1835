import Sk8.Spec.Seat.Events

/-! # What a seat or a spectator knows at one moment (S11.1, S11.5 to S11.7) -/

namespace Sk8.Seat

/-- A phase, without the card that was drawn or fired. -/
inductive PhaseName where
  | deal | anchor | turn | drawn | effect | reshuffle | over
  deriving DecidableEq, Repr

def nameOf : Phase → PhaseName
  | .deal => .deal
  | .anchor => .anchor
  | .turn => .turn
  | .drawn _ => .drawn
  | .effect _ => .effect
  | .reshuffle => .reshuffle
  | .over => .over

/-- S11.5, S11.6. An empty slot has no trace. -/
structure Memory where
  rows : List (List (Option Trace))
  drawn : Option Trace
  /-- The cards that were put under the deck and are still there, bottom last, each with the seat that put it there. -/
  underDeck : List (Nat × Option Card)
  reshuffles : Nat
  /-- Each origin that has cards which the viewer cannot place, with those cards. -/
  pools : List (Nat × List Card)
  deriving DecidableEq, Repr

/-- A card that the viewer does not know is `none`, and so is an empty slot. -/
structure View where
  seat : Viewer
  players : Nat
  options : Options
  round : Nat
  dealer : Nat
  scores : List Int
  lastRound : Option RoundResult
  winners : List Nat
  phase : PhaseName
  toAct : Option Nat
  turns : Nat
  caller : Option Nat
  anchorSlots : List (Option Nat)
  peeked : Option (Nat × Nat)
  deckSize : Nat
  pileSize : Nat
  /-- Top first. -/
  pile : List Card
  rows : List (List (Option Card))
  hand : List Card
  drawn : Option Card
  memory : Option Memory
  legalActions : List Action
  deriving DecidableEq, Repr

/-- A card as a viewer with recall has it. -/
structure Glimpse where
  trace : Trace
  card : Option Card
  deriving DecidableEq, Repr, Inhabited

/-- S11.5: the face of a card is known to those who have been shown it. -/
def glimpse (v : Viewer) (t : Token) : Glimpse := ⟨t.trace, if t.trace.shownTo v then some t.card else none⟩

/-- The rows as five slots each. Before the blind deal, all are empty but for the anchors' (S3.4). -/
def spread {α : Type} (anchorSlots : List Nat) (rows : List (List α)) : List (List (Option α)) :=
  rows.mapIdx fun seat row =>
    let before := if row.length = 1 then anchorSlots.getD seat 0 else 0
    List.replicate before none ++ row.map some ++ List.replicate (5 - before - row.length) none

/-- A trace as a view gives it: seats in order, and nothing more about a card that has been face up. -/
def Trace.tidy (players : Nat) (t : Trace) : Trace :=
  if t.faceUp then { faceUp := true } else { t with seenBy := (List.range players).filter (· ∈ t.seenBy) }

/-- S11.6: the cards of one origin that the viewer has not been shown, wherever they lie. -/
def unseen (v : Viewer) (t : Table Token) (origin : Nat) : List Card :=
  (t.all.filter fun token => token.trace.origin = origin && !token.trace.shownTo v).map (·.card)

/-- S11.6. -/
def pools (v : Viewer) (m : Moment) : List (Nat × List Card) :=
  List.range (m.reshuffles + 1)
    |>.map (fun origin => (origin, inOrder m.state.options.edition (unseen v m.table origin)))
    |>.filter (!·.2.isEmpty)

/-- S3.5, S11.2: the bottom of the deck, from the first card that anybody has been shown. -/
def underDeck (deck : List Glimpse) : List (Nat × Option Card) :=
  (deck.dropWhile fun g => !g.trace.faceUp && g.trace.seenBy.isEmpty).map fun g => (g.trace.seenBy.headD 0, g.card)

def memory (v : Viewer) (m : Moment) : Memory :=
  let known := m.table.map (glimpse v)
  { rows := (spread m.state.anchorSlots known.rows).map (·.map (·.map (·.trace.tidy m.state.players)))
    drawn := known.held.head?.map (·.trace.tidy m.state.players)
    underDeck := underDeck known.deck
    reshuffles := m.reshuffles
    pools := pools v m }

/-- S11.7: without recall, a slot shows only to the seat that has just peeked at it, or once the match is over. -/
def inSight (v : Viewer) (m : Moment) (seat slot : Nat) : Bool :=
  m.state.phase = .over || m.peek.any fun peek => v = some peek.mover && peek.seat = seat && peek.slot = slot

def view (v : Viewer) (recall : Bool) (m : Moment) : View :=
  let s := m.state
  let known := m.table.map (glimpse v)
  { seat := v
    players := s.players -- from here to the pile, all is public (S11.1)
    options := s.options
    round := s.round
    dealer := s.dealer
    scores := s.scores
    lastRound := s.lastRound
    winners := s.winners
    phase := nameOf s.phase
    toAct := s.toAct
    turns := s.turns
    caller := s.caller
    anchorSlots := known.rows.mapIdx fun seat row => if row.length = 1 then some (s.anchorSlots.getD seat 0) else none
    peeked := m.peek.map fun peek => (peek.seat, peek.slot)
    deckSize := s.deck.length
    pileSize := s.pile.length
    pile := if recall then s.pile else s.pile.take 1 -- S11.5, S11.7
    rows := (spread s.anchorSlots known.rows).mapIdx fun seat row => row.mapIdx fun slot g =>
      if recall || inSight v m seat slot then g.bind (·.card) else none
    hand := handOf v s.hands -- S11.2
    drawn := if recall || v = s.toAct then known.held.head?.bind (·.card) else none -- S11.3
    memory := if recall then some (memory v m) else none
    legalActions := if v = s.toAct then legalActions s else [] }

end Sk8.Seat
