import Sk8.Json
