import Sk8.Spec.Edition

/-! # The House edition -/

namespace Sk8

/-- S1.4. These tables are our own invention, not the publisher's. -/
def house : Edition where
  ladder :=
    ["ollie", "manual", "shove-it", "frontside-180", "boardslide", "nosegrind", "kickflip", "heelflip",
      "smith-grind", "hardflip", "tre-flip", "laser-flip"].map fun id => { id, copies := 4 }
  spyDrones := 4
  switchUps := 4
  wipeouts := 3
  goats := 1
  combos := [
    { pattern := .groups [2, 2], bonus := 15 },
    { pattern := .groups [3], bonus := 15 },
    { pattern := .run 3, placement := .ordered, bonus := 15 },
    { pattern := .run 4, placement := .ordered, bonus := 35 },
    { pattern := .groups [3, 2], bonus := 40 },
    { pattern := .groups [4], bonus := 55 },
    { pattern := .run 5, placement := .ordered, bonus := 60 },
    { pattern := .groups [5], bonus := 75 }]
  stacking := .best
  minPlayers := 2
  maxPlayers := 6
  target := 300

end Sk8
