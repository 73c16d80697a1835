import Sk8.Spec.Score
import Sk8.Spec.State

/-! # The House edition, as S1.4 describes it -/

namespace Sk8

/-- S1.4: the deck, the values, the target and the numbers of players. -/
theorem house_cards :
    house.cards.length = 60 ∧ [.spyDrone, .switchUp, .wipeout, .goat].map (house.cards.count ·) = [4, 4, 3, 1] ∧
    (∀ rank < 12, house.cards.count (.trick rank) = 4 ∧ house.value rank = rank + 1) ∧ house.target = 300 ∧
    ∀ players, Options.Valid {} players ↔ 2 ≤ players ∧ players ≤ 6 := by
  have size : house.cards.length = 60 := by decide +kernel
  refine ⟨size, by decide +kernel, by decide +kernel, rfl, fun players => ?_⟩
  refine ⟨fun valid => ⟨valid.2.1.1, valid.2.1.2.1⟩, fun ⟨low, high⟩ => ?_⟩
  exact ⟨by decide +kernel, ⟨low, high, show _ ≤ house.cards.length by omega⟩, nofun, nofun⟩

/-- S1.4: one row for each line of the table of combos earns that line's bonus, and no more. Three tricks in a row that
are out of order earn nothing. Each row is given by its ranks. -/
theorem house_bonuses :
    [[0, 4, 0, 8, 4], [6, 0, 6, 2, 6], [9, 3, 2, 1, 7], [1, 2, 3, 4, 9], [6, 0, 6, 0, 6], [5, 5, 1, 5, 5],
      [11, 10, 9, 8, 7], [3, 3, 3, 3, 3], [2, 3, 1, 7, 9]].map (fun ranks => rowBonus house (ranks.map .trick)) =
    [15, 15, 15, 35, 40, 55, 60, 75, 0] := by
  decide +kernel

end Sk8
