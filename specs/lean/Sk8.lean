import Sk8.Json.Seat
import Sk8.Thm.Examples
import Sk8.Thm.House
import Sk8.Thm.Secrecy.Planted
