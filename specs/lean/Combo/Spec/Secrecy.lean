import Combo.Spec.Reachable
import Combo.Spec.Seat

/-! The words in which the theorems on secrecy are stated.

A card's identity is its *place* in the shuffle, counted from 0 at the top. Which places a viewer is shown is defined
here from the deal and the plays alone, with no mention of events or views. -/

namespace Combo

/-- C1.2: the card at this place of a shuffle. -/
def cardAt (order : List Card) (place : Nat) : Card := (order.getD place .wild).upright

/-- C2.3: the seat that gets this place of the shuffle that is due in `s`, unless it is set aside. -/
def dealtTo (s : State) (place : Nat) : Nat := (s.starter + place) % s.players

/-- C4.1: the places that these actions lay face up in the line, before the next shuffle. `seat` is to move, and `held`
are the places still in hands. Of two wilds in one hand, the one dealt first is played first. -/
def faceUp (s : State) (order : List Card) (seat : Nat) (held : List Nat) : List Action → List Nat
  | .move (.play card _) :: later =>
    match held.find? fun place => dealtTo s place = seat ∧ cardAt order place = card.upright with
    | some place => place :: faceUp s order (nextSeat s.players seat) (held.erase place) later
    | none => []  -- The play is not legal.
  | .move _ :: later => faceUp s order (nextSeat s.players seat) held later
  | _ => []  -- C10.2: the hands and the cards set aside are gathered unseen.

/-- C10.1, C10.2: the places that a viewer is ever shown, of a shuffle made in `s` and followed by `later`. They are
those dealt to the viewer, and those that anyone plays. -/
def shown (viewer : Viewer) (s : State) (order : List Card) (later : List Action) : List Nat :=
  let inHands := List.range (dealt s.players)
  inHands.filter (fun place => viewer = some (dealtTo s place)) ++ faceUp s order s.starter inHands later

/-- All that `tell` tells of a run. -/
def log {α : Type} (tell : State → Action → State → List α) (s : State) : List Action → List α
  | [] => []
  | action :: rest =>
    match apply s action with
    | .ok next => tell s action next ++ log tell next rest
    | .error _ => []

/-- The statement of `nothing_leaks`, for any way of telling a viewer what happens. -/
def KeepsSecrets {α : Type} (tell : Viewer → State → Action → State → List α) : Prop :=
  ∀ (viewer : Viewer) (s : State) (order other : List Card) (later : List Action),
    Reachable s → (run s (.shuffle order :: later)).isSome →
    other.Perm order → (∀ place ∈ shown viewer s order later, cardAt other place = cardAt order place) →
    (run s (.shuffle other :: later)).isSome ∧
      log (tell viewer) s (.shuffle other :: later) = log (tell viewer) s (.shuffle order :: later)

/-- The cards that are neither in the line nor in the viewer's hand. -/
def State.hiddenFrom (s : State) (viewer : Viewer) : List Card :=
  (viewer.elim s.hands (s.hands.set · [])).flatten ++ s.aside ++ s.toShuffle

/-- The id of the rule that refuses the action, if any does. -/
def refusal (s : State) (action : Action) : Option String :=
  match apply s action with
  | .error rule => some rule
  | .ok _ => none

end Combo
