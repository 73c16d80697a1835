import Sk8.Json
import Sk8.Thm.Examples
