import Sk8.Thm.Examples.Moves
import Sk8.Thm.Examples.Play
import Sk8.Thm.Examples.Rows
import Sk8.Thm.Examples.Scoring

/-! # Examples

`X.met` is the theorem `X` applied to a real match or row, and to a proof of each of its premises.
-/
