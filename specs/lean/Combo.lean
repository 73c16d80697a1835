import Combo.Spec.Reachable
