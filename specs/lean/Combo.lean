import Combo.Spec.Card
