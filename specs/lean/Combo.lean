import Combo.Json
import Combo.Thm.Examples.Moves
