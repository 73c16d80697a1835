import Sk8.Spec.Seat.View

/-! # The words in which the theorems on secrecy are stated -/

namespace Sk8.Seat

/-- What is agreed before a match. -/
structure SetUp where
  players : Nat
  first : Nat
  options : Options

def SetUp.start (u : SetUp) : Moment := .start u.players u.first u.options

/-- The set-up is valid, and a match from it accepts these actions in turn. They are a *run*. -/
def SetUp.Plays (u : SetUp) (actions : List Action) : Prop :=
  u.options.Valid u.players ∧ u.first < u.players ∧ (run u.start.state actions).isSome
  deriving Decidable

/-- Each action of a run, with the moment at which it is made. -/
def Moment.steps (m : Moment) : List Action → List (Moment × Action)
  | [] => []
  | a :: rest => (m, a) :: (m.next a).steps rest

/-- All that a viewer is told in a run, as one list. -/
def log (v : Viewer) (m : Moment) (actions : List Action) : List Event :=
  (m.steps actions).flatMap fun (m, a) => events v m a

/-- S11.1, S11.2: an action without the order of a shuffle or the card of an anchor. -/
def publicMove : Action → Action
  | .shuffle _ => .shuffle []
  | .anchor _ slot => .anchor default slot
  | a => a

/-- The cards that the `n`th action shuffles, counted from 1. -/
def shuffleAt (actions : List Action) : Nat → List Card
  | 0 => []
  | n + 1 => shuffledBy (actions.getD n .skip)

/-- The face that a piece of card would have, if each shuffle `n` had come out as `orders n`. -/
def faceIn (orders : Nat → List Card) (t : Token) : Card := (orders t.shuffle).getD t.place t.card

/-- At some step of the run, the viewer has been shown the card that the `n`th action shuffled into this place. -/
def Shown (v : Viewer) (m : Moment) (actions : List Action) (n place : Nat) : Prop :=
  ∃ step ∈ m.steps actions, ∃ t ∈ (step.1.played step.2).all, t.shuffle = n ∧ t.place = place ∧ t.trace.shownTo v
  deriving Decidable

/-- `orders` exchanges cards within the run's shuffles, but no card that the viewer is shown from its shuffle onward. -/
structure Exchange (v : Viewer) (m : Moment) (actions : List Action) (orders : Nat → List Card) : Prop where
  sameCards : ∀ n, (orders n).Perm (shuffleAt actions n)
  shownStay : ∀ n place, Shown v m actions n place → (orders n)[place]? = (shuffleAt actions n)[place]?

/-- The same hands, but for the order within those of the viewer's rivals. -/
structure SameHands (v : Viewer) (hands others : List (List Card)) : Prop where
  length : others.length = hands.length
  cards : ∀ seat, (others.getD seat []).Perm (hands.getD seat [])
  own : handOf v others = handOf v hands

/-- Each of these cards lies in its place in `s`, but for the order within the hands of the viewer's rivals. -/
def InPlace (v : Viewer) (cards : Table Card) (s : State) : Prop :=
  tableOf s = { cards with hands := s.hands } ∧ SameHands v cards.hands s.hands

/-- The second run is accepted and keeps step with the first. At every moment it has each piece of card where the first
has it, with its new `face`. Each action is the same public move, and `tell` tells the viewer the same of it. -/
inductive Mirrors {ε : Type} (tell : Viewer → Moment → Action → ε) (v : Viewer) (face : Token → Card) :
    Moment → List Action → Moment → List Action → Prop where
  | done {m m'} : InPlace v (m.table.map face) m'.state → Mirrors tell v face m [] m' []
  | step {m m' a a' rest rest'} : InPlace v (m.table.map face) m'.state → refusal m'.state a' = none →
    publicMove a' = publicMove a → tell v m' a' = tell v m a → Mirrors tell v face (m.next a) rest (m'.next a') rest' →
    Mirrors tell v face m (a :: rest) m' (a' :: rest')

/-- Each card that the view names is where the view says. -/
structure View.TrueOf (w : View) (s : State) : Prop where
  pile : w.pile <+: s.pile
  hand : w.hand = handOf w.seat s.hands
  drawn : ∀ card, w.drawn = some card → s.phase = .drawn card
  rows : ∀ seat slot card, inSlot w.rows seat slot = some card →
    inSlot (spread s.anchorSlots s.rows) seat slot = some card
  underDeck : ∀ known ∈ w.memory, ∀ (fromBottom : Nat) seat card,
    known.underDeck.reverse[fromBottom]? = some (seat, some card) → s.deck.reverse[fromBottom]? = some card

/-- The cards that a view names in their places. -/
def View.placed (w : View) : List Card :=
  (w.memory.toList.flatMap (·.underDeck)).filterMap (·.2) ++ w.pile ++ w.hand ++ w.rows.flatten.filterMap id
    ++ w.drawn.toList

/-- The pools of a view. -/
def View.pools (w : View) : List (Nat × List Card) := w.memory.toList.flatMap (·.pools)

/-- The cards that a view lists as unseen from one origin. -/
def View.pool (w : View) (origin : Nat) : List Card := (w.pools.filter (·.1 = origin)).flatMap (·.2)

end Sk8.Seat
