import Sk8.Thm.Secrecy.Recall
import Sk8.Thm.Secrecy.Refusals
import Sk8.Thm.Secrecy.Views

/-! # A match that meets the premises of the theorems on secrecy. The viewer is `p1`. -/

namespace Sk8.Seat

namespace Example

/-- Two play with fifteen cards. -/
def pair : SetUp := ⟨2, 0, { edition := { house with
  ladder := house.ladder.take 3, spyDrones := 1, switchUps := 1, wipeouts := 0, maxPlayers := 2 } }⟩

def ollie : Card := .trick 0
def manual : Card := .trick 1
def shoveIt : Card := .trick 2

/-- `p2` is dealt `ollie`, `manual` and `third`. The first blind card of `p1` is `blind`. -/
def dealt (third blind : Card) : List Card :=
  [ollie, ollie, .spyDrone, manual, manual, third, blind, manual, shoveIt, shoveIt, ollie, manual,
    shoveIt, .goat, .switchUp]

/-- `p1` switches its first blind card away, and `p2` peeks. The deck then runs out: `p2` discards the first card that
it put under the deck, and `p1` draws the second. -/
def firstDeck (deal : List Card) (anchor : Card) : List Action := [
  .shuffle deal, .anchor ollie 0, .anchor anchor 0, .draw, .discard, .switch 0 1 1 1, .draw, .discard, .peek 0 0,
  .draw, .discard, .draw, .discard, .draw, .discard]

/-- After a reshuffle, `p2` swaps its draw for a blind `shove-it`. Then `p1` is to move. -/
def play (deal : List Card) (anchor : Card) (reshuffled : List Card) : List Action :=
  firstDeck deal anchor ++ [.shuffle reshuffled, .draw, .swap 2]

def original : List Action := play (dealt shoveIt ollie) shoveIt [ollie, manual, .spyDrone, .switchUp]

/-- The anchor of `p2` is exchanged with the blind card of `p1`, and the reshuffle is turned round. -/
def orders (n : Nat) : List Card :=
  if n = 1 then dealt ollie shoveIt else if n = 16 then (shuffleAt original n).reverse else shuffleAt original n

/-- The run with those cards in their new places. `p2` is dealt its anchor first. -/
def mirrored : List Action :=
  play (((dealt ollie shoveIt).set 3 ollie).set 5 manual) ollie [.switchUp, .spyDrone, manual, ollie]

theorem plays : pair.Plays original := by decide +kernel

theorem plays_mirrored : pair.Plays mirrored := by decide +kernel

theorem same_log : log (some 0) pair.start mirrored = log (some 0) pair.start original := by decide +kernel

theorem same_view (recall) :
    view (some 0) recall (pair.start.after mirrored) = view (some 0) recall (pair.start.after original) :=
  (view_adds_nothing plays plays_mirrored same_log).1 recall

theorem exchange : Exchange (some 0) pair.start original orders where
  sameCards n := by
    unfold orders
    split
    · subst n; decide +kernel
    · split
      · exact List.reverse_perm _
      · exact .refl _
  shownStay := by
    have stay : ∀ step ∈ pair.start.steps original, ∀ t ∈ (step.1.played step.2).all, t.trace.shownTo (some 0) →
      (orders t.shuffle)[t.place]? = (shuffleAt original t.shuffle)[t.place]? := by decide +kernel
    rintro _ _ ⟨step, mem, t, there, rfl, rfl, shown⟩
    exact stay step mem t there shown

/-- `p1` is shown its own hand, the last card of the deal and the card that it draws from under the deck. It is also
shown what `p2` discards or pushes out. It is shown no other card of either shuffle. -/
theorem shown_to_p1 :
    (List.range 15).filter (Shown (some 0) pair.start original 1 ·) = [0, 1, 2, 3, 4, 9, 14] ∧
      (List.range 4).filter (Shown (some 0) pair.start original 16 ·) = [] := by
  decide +kernel

/-- S3.5: a rival's hand may have to be reordered. With the exchange alone, `p2` holds `ollie manual ollie`, and no
anchor of that hand tells `p1` the same events. -/
theorem hands_must_be_reordered :
    let told deal anchor := log (some 0) pair.start (firstDeck deal anchor)
    told (dealt shoveIt ollie) shoveIt ∉ [ollie, manual].map (told (dealt ollie shoveIt)) := by
  decide +kernel

/-- Equal views need not stay equal: the same draw shows `p1` a different card in the two runs. -/
theorem equal_views_can_part :
    view (some 0) true (pair.start.after mirrored) = view (some 0) true (pair.start.after original) ∧
      view (some 0) true (pair.start.after (mirrored ++ [.draw])) ≠
        view (some 0) true (pair.start.after (original ++ [.draw])) :=
  ⟨same_view true, mt (congrArg View.drawn) (by decide +kernel)⟩

end Example

open Example

abbrev nothing_leaks.met := nothing_leaks plays exchange

abbrev views_leak_nothing.met := views_leak_nothing plays exchange

abbrev view_adds_nothing.met := view_adds_nothing plays plays_mirrored same_log

abbrev view_is_true.met := view_is_true plays

abbrev view_is_public.met := view_is_public plays

abbrev view_with_recall.met := view_with_recall plays

/-- `p2` has just peeked at the anchor of `p1`. -/
abbrev view_without_recall.met := view_without_recall (u := pair) (actions := original.take 9) (by decide +kernel)

example : JustPeeked pair.start.state (original.take 9) 1 0 0 :=
  ⟨(pair.start.after (original.take 8)).state, by decide +kernel⟩

abbrev events_are_true.met :=
  events_are_true (a := .draw) plays (apply_eq_ok.2 ⟨show _ = Phase.turn by decide +kernel, rfl⟩) (some 1)
    (.drew 0 none) (by decide +kernel)

abbrev events_are_complete.met :=
  events_are_complete (a := .draw) plays.sound.reachable (apply_eq_ok.2 ⟨show _ = Phase.turn by decide +kernel, rfl⟩)

abbrev unseen_is_exact.met := unseen_is_exact plays (some 0) (by decide +kernel)

abbrev refusals_are_safe.met := refusals_are_safe plays plays_mirrored (by decide +kernel) (same_view false)

end Sk8.Seat
