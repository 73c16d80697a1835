import Combo.Thm.Examples
import Combo.Thm.Secrecy.Truth

/-! The theorems about the deal, the moves, chains and events, in real matches. -/

namespace Combo

abbrev deal_order.met := deal_order (s := newGame 5 1 {}) (.start (by decide)) (accepted _ (.shuffle deck))

theorem lastRound.reachable : Reachable lastRound.state := Opening.reachable _

theorem lastRound.turn : lastRound.state.phase = .turn 0 ∧ ¬lastRound.state.isFirstTurn := by decide +kernel

abbrev play_accepted_iff.met := play_accepted_iff lastRound.reachable lastRound.turn.1
abbrev play_adds_one_card.met :=
  play_adds_one_card lastRound.turn.1 (accepted _ (.move (.play (.double .S .C) .left)))
abbrev rotation_accepted_iff.met := rotation_accepted_iff lastRound.reachable lastRound.turn.1 lastRound.turn.2
abbrev rotation_exchanges_lanes.met := rotation_exchanges_lanes (accepted lastRound.state (.move (.rotate 1)))
abbrev switch_accepted_iff.met := switch_accepted_iff lastRound.turn.1 lastRound.turn.2
abbrev switch_exchanges_places.met := switch_exchanges_places (accepted lastRound.state (.move (.switch 0 3)))

/-- `HC H SH W HD`: hexagons that cross to the bottom lane at the single, and come back at the wild. -/
def crossing : List Card := [.double .H .C, .single .H, .double .S .H, .wild, .double .H .D]

/-- C7.4, C7.5: the option makes a difference. -/
theorem a_chain_can_change_lane : isChain true crossing ⟨0, .H⟩ ∧ findChain false crossing = none := by decide

abbrev chain_lies_anywhere.met := chain_lies_anywhere (crossLanes := true) (symbol := .H) (five := crossing) rfl
abbrev wild_fits_any_chain.met := wild_fits_any_chain a_chain_can_change_lane.1
abbrev lanes_must_meet.met := lanes_must_meet (crossLanes := true) (line := crossing.eraseIdx 1 ++ [.single .H])
  (chain := ⟨0, .H⟩) (joint := 0) (by decide) rfl rfl (by decide)
abbrev shown_chain_is_first.met := shown_chain_is_first (crossLanes := true) (line := crossing ++ [.wild])
  (chain := ⟨0, .H⟩) (other := ⟨1, .H⟩) (by decide) ((chains_exact ..).1 (by decide))

abbrev events_are_true.met :=
  events_are_true lastRound.reachable (accepted _ (.move finish)) none (.matchEnded 0 [1, 0]) (by decide +kernel)
abbrev events_are_complete.met := events_are_complete (accepted lastRound.state (.move finish))

end Combo
