import Sk8.Spec.Terms

/-! # Following each card from place to place

A state knows only the faces of its cards, and copies of a card are equal. A `Table` has the same places, with anything
at all in each, and `Table.move` moves those things as the rules move the cards. It cannot look at them.
-/

namespace Sk8.Seat

/-- One `α` for each card of a state, listed as the state lists its cards. -/
structure Table (α : Type) where
  deck : List α := []
  pile : List α := []
  hands : List (List α)
  rows : List (List α)
  /-- The drawn card, if there is one. -/
  held : List α := []
  deriving DecidableEq, Repr

variable {α β : Type}

/-- The cards of a state. -/
def tableOf (s : State) : Table Card := ⟨s.deck, s.pile, s.hands, s.rows, s.phase.held⟩

/-- The table before a deal. -/
def Table.empty (players : Nat) : Table α := { hands := .replicate players [], rows := .replicate players [] }

def Table.all (t : Table α) : List α := t.deck ++ t.pile ++ t.hands.flatten ++ t.rows.flatten ++ t.held

def Table.map (f : α → β) (t : Table α) : Table β :=
  ⟨t.deck.map f, t.pile.map f, t.hands.map (·.map f), t.rows.map (·.map f), t.held.map f⟩

def Table.hand (t : Table α) (seat : Nat) : List α := t.hands.getD seat []

/-- The rows with this in that slot. -/
def put (rows : List (List α)) (seat slot : Nat) (x : α) : List (List α) :=
  rows.set seat ((rows.getD seat []).set slot x)

variable [Inhabited α]

/-- What lies in a slot. -/
def inSlot (rows : List (List α)) (seat slot : Nat) : α := (rows.getD seat []).getD slot default

/-- S3.2, S3.7: what a seat gets when `count` each are dealt singly, clockwise from the dealer. -/
def dealtTo (players dealer : Nat) (deck : List α) (count seat : Nat) : List α :=
  (List.range count).map fun lap => deck.getD (lap * players + distance players dealer seat) default

namespace Table

/-- S3.2. -/
def deal (t : Table α) (players dealer : Nat) (shuffled : List α) : Table α :=
  { t with hands := (List.range players).map (dealtTo players dealer shuffled 3), deck := shuffled.drop (3 * players) }

/-- S3.4, S3.5: `pick` is the anchor's place in the hand. -/
def layAnchor (t : Table α) (seat pick : Nat) : Table α :=
  { t with
    rows := t.rows.set seat [(t.hand seat).getD pick default]
    hands := t.hands.set seat []
    deck := t.deck ++ (t.hand seat).eraseIdx pick }

/-- S3.6, S3.7. -/
def dealBlind (t : Table α) (players dealer : Nat) (anchorSlots : List Nat) : Table α :=
  let fill seat :=
    let blind := dealtTo players dealer t.deck 4 seat
    blind.take (anchorSlots.getD seat 0) ++ t.rows.getD seat [] ++ blind.drop (anchorSlots.getD seat 0)
  { t with rows := (List.range players).map fill, deck := t.deck.drop (4 * players) }

/-- S4.3, S4.5: `x` goes into a slot, and what lay there goes on the pile. -/
def swap (t : Table α) (seat slot : Nat) (x : α) : Table α :=
  { t with rows := put t.rows seat slot x, pile := inSlot t.rows seat slot :: t.pile }

/-- Where an accepted action leaves everything, before the cards are gathered for another deal. `shuffled` stands for
the cards of a shuffle, and `pick` says where in the hand an anchor lies. -/
def move (t : Table α) (s : State) (pick : Nat) (shuffled : List α) : Action → Table α
  | .shuffle _ =>
    if s.phase = .deal then t.deal s.players s.dealer shuffled
    else { t with deck := shuffled, pile := t.pile.take 1 } -- S4.8
  | .anchor _ slot =>
    let t := t.layAnchor s.mover pick
    if nextSeat s.players s.mover = s.dealer then t.dealBlind s.players s.dealer (s.anchorSlots.set s.mover slot) else t
  | .draw => { t with deck := t.deck.drop 1, held := t.deck.take 1 } -- S4.2
  | .swap slot => { t with held := [] }.swap s.mover slot (t.held.getD 0 default)
  | .discard => { t with held := [], pile := t.held.getD 0 default :: t.pile } -- S4.3
  | .take slot => { t with pile := t.pile.drop 1 }.swap s.mover slot (t.pile.getD 0 default)
  | .switch p i q j => { t with rows := put (put t.rows p i (inSlot t.rows q j)) q j (inSlot t.rows p i) } -- S5.4
  | .peek .. | .skip | .drop => t

end Table

/-- S3.5: of equal cards in a hand, the one dealt first is the anchor. -/
def pickOf (s : State) : Action → Nat
  | .anchor card _ => (s.hand s.mover).idxOf card
  | _ => 0

/-- The cards of a shuffle, top first. A move has none. -/
def shuffledBy : Action → List Card
  | .shuffle cards => cards
  | _ => []

end Sk8.Seat
