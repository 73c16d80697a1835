import Sk8.Thm.Examples.Matches
import Sk8.Thm.Row.Shown
import Sk8.Thm.Row.Totals

/-! # The theorems about a row, on real rows -/

namespace Sk8

namespace Example

/-- `$a $b $a`, side by side. -/
def thereAndBack : Combo := { pattern := .shape [.letter 0, .letter 1, .letter 0], placement := .ordered, bonus := 14 }

/-- Two tricks on one rung, tags, shapes, and combos that share cards. -/
def sharing : Edition := { small with
  ladder := [
    { id := "ollie", copies := 4, tags := ["air"] },
    { id := "nollie", copies := 4, rung := some 1, tags := ["air"] },
    { id := "kickflip", copies := 4, tags := ["flip"] }]
  spyDroneValue := 1
  combos := [
    thereAndBack,
    { pattern := .shape [.letter 0, .gap, .gap, .above 0 1], placement := .ordered, bonus := 8 },
    { pattern := .sameTag 3, tags := ["air"], bonus := 5 }]
  stacking := .all }

/-- `ollie nollie goat kickflip spy-drone` -/
def sharedRow : Row := [.trick 0, .trick 1, .goat, .trick 2, .spyDrone]

theorem sharing_is_valid : sharing.Valid := by decide +kernel

/-- S8.9: the G.O.A.T. is an `ollie` in two combos, and the first slot is in all three. The cards are worth 6. -/
theorem shared_cards : rowTotal sharing sharedRow = 33 ∧
    (shownReading sharing sharedRow).map (·.slots) = [[0, 1, 2], [0, 3], [0, 1, 2]] := by
  decide +kernel

/-- `ollie nollie ollie kickflip goat`, which makes all three combos without its G.O.A.T. -/
def idleRow : Row := [.trick 0, .trick 1, .trick 0, .trick 2, .goat]

theorem idle_row_is_read : ∃ given, (shownReading sharing idleRow).Everything sharing idleRow given :=
  (shown_reading_is_best sharing_is_valid idleRow).1.2

/-- S8.5: the highest total is not what counts. A G.O.A.T. must pair with an `ollie` for 12, where alone it makes 16. -/
theorem goat_must_stand_in :
    let row : Row := [.trick 0, .goat, .spyDrone, .switchUp, .switchUp]
    rowTotal small row = 12 ∧ [] ∈ readings small row ∧ Reading.total [] small row = 16 := by
  decide +kernel

/-- The worked examples of the House edition. -/
theorem house_rows :
    rowTotal house [.trick 8, .trick 8, .goat, .trick 2, .spyDrone] = 45 ∧
    rowTotal house [.trick 4, .trick 5, .goat, .wipeout, .trick 11] = 11 ∧
    rowTotal house [.trick 0, .trick 3, .goat, .trick 8, .trick 11] = 41 := by
  decide +kernel

end Example

open Example

abbrev translation_exact.met := translation_exact (e := house) (n := 12) (ranks := [2, 1, 0])
  (c := { pattern := .run 3, placement := .ordered, bonus := 15 }) (by decide)
abbrev patterns_exact.met := patterns_exact (e := sharing) (c := thereAndBack) (n := 3) (width := 5)
  (slots := [0, 1, 2]) (ranks := [0, 1, 0]) (by decide) (by decide) rfl
abbrev readings_exact.met := readings_exact (row := sharedRow) (r := shownReading sharing sharedRow) sharing_is_valid
abbrev shown_reading_is_best.met := shown_reading_is_best sharing_is_valid sharedRow
abbrev total_exact.met := total_exact shown_reading_is_best.met.1
abbrev one_trick_a_slot.met := one_trick_a_slot (slot := 2) (rank := 0) (rank' := 0) shown_reading_is_best.met.1
  (by decide +kernel) (by decide +kernel)

abbrev idle_goat_changes_nothing.met :=
  idle_goat_changes_nothing (idle := 4) idle_row_is_read.choose_spec (by decide +kernel)

/-- S8.6: `ollie ollie ollie manual shove-it` is also a line of three, which is as good as its three of a kind. -/
abbrev shown_reading_is_first.met :=
  have sound : house.Valid := by decide +kernel
  let row : Row := [.trick 0, .trick 0, .trick 0, .trick 1, .trick 2]
  let line : Reading := [{ combo := house.combos[2]'(by decide), index := 2, slots := [2, 3, 4], ranks := [0, 1, 2] }]
  have found := (mem_readings (row := row) (r := line) sound).1 (by decide +kernel)
  shown_reading_is_first sound found.1 found.2 (by unfold Reading.AtLeast; decide +kernel)

end Sk8
