import Sk8.Thm.Examples.Matches
import Sk8.Thm.Moves
import Sk8.Thm.SetUp
import Sk8.Thm.Values

/-! # The theorems about the set-up and the moves, in real matches -/

namespace Sk8

open Example

abbrev trick_value.met := trick_value (e := small) (rank := 2) rfl

abbrev deal_order.met := deal_order (s := after printed []) (cards := small.cards) reachable_after rfl accepted

/-- `p3` is to choose the last anchor. -/
def Example.lastAnchor := after printed (setUp.take 3)

abbrev Example.lastAnchor.chosen := accepted (s := lastAnchor) (a := .anchor (.trick 0) 2)

abbrev anchor_lies_in_its_slot.met := anchor_lies_in_its_slot (s := lastAnchor) reachable_after lastAnchor.chosen
abbrev others_go_under.met := others_go_under (s := lastAnchor) reachable_after lastAnchor.chosen
abbrev blind_deal_order.met := blind_deal_order (s := lastAnchor) (k := 1) (seat := 1) (anchorSlot := 0) reachable_after
  lastAnchor.chosen (by decide +kernel) (by decide +kernel) (by decide +kernel) (by decide +kernel)

abbrev draw_lifts_the_top_card.met := draw_lifts_the_top_card (s := after printed setUp) reachable_after accepted
abbrev swap_replaces_a_card.met :=
  swap_replaces_a_card (s := after printed (setUp ++ [.draw])) (slot := 1) reachable_after accepted
abbrev discard_changes_no_row.met :=
  discard_changes_no_row (s := after printed (setUp ++ [.draw])) reachable_after accepted
abbrev take_replaces_a_card.met :=
  take_replaces_a_card (s := after printed beforeCall) (slot := 1) reachable_after accepted
abbrev reshuffle_keeps_the_top.met := reshuffle_keeps_the_top (s := after printed (beforeCall ++ [.draw, .discard]))
  (cards := [.trick 1]) reachable_after (by decide +kernel) accepted
abbrev call_is_the_whole_turn.met := call_is_the_whole_turn (s := after printed beforeCall) reachable_after accepted

/-- `p2` has pushed out a Switch Up, and may switch the rows of its two rivals. -/
def Example.switching := after printed (beforeCall ++ [.take 2])

abbrev switch_needs_two_rows.met := switch_needs_two_rows (s := switching) (seat := 0) (slot := 1) (otherSeat := 2)
  (otherSlot := 4) (by decide +kernel) (by decide +kernel) (by decide)
abbrev switch_exchanges_cards.met := switch_exchanges_cards (s := switching) (seat := 0) (slot := 1) (otherSeat := 2)
  (otherSlot := 4) reachable_after accepted

end Sk8
