import Sk8.Thm.Counting
import Sk8.Spec.Terms

/-! # What holds in every reachable state -/

namespace Sk8

open List

/-- The options are valid and the seats exist. -/
structure Seated (s : State) : Prop where
  valid : s.options.Valid s.players
  dealer : s.dealer < s.players
  mover : s.mover < s.players

/-- The deck, the pile, the hands, the rows and these `held` cards are the edition's. -/
def Whole (s : State) (held : List Card) : Prop :=
  ∀ c, count c s.deck + count c s.pile + count c s.hands.flatten + count c s.rows.flatten + count c held =
    count c s.options.edition.cards

/-- The seats before `place`, counted from the dealer, have chosen an anchor. The others hold three cards. -/
structure Anchoring (s : State) (place : Nat) : Prop where
  whole : Whole s []
  pile : s.pile = []
  hands : s.hands.length = s.players
  rows : s.rows.length = s.players
  chosen : ∀ seat < s.players, distance s.players s.dealer seat < place → s.hand seat = [] ∧ (s.row seat).length = 1
  waiting : ∀ seat < s.players, place ≤ distance s.players s.dealer seat → (s.hand seat).length = 3 ∧ s.row seat = []

/-- The rows are full and the hands are gone. -/
structure Laid (s : State) (held : List Card) : Prop where
  whole : Whole s held
  hands : s.hands.flatten = []
  full : Full s.players s.rows

/-- The round goes on, with `mover` to move. -/
structure Going (s : State) (mover : Nat) : Prop where
  caller : ∀ c, s.caller = some c → c < s.players ∧ c ≠ mover
  limit : ∀ limit, s.caller = none → s.options.turnLimit = some limit → s.turns < limit

/-- What holds in each phase. -/
def InPhase (s : State) : Phase → Prop
  | .deal => s.mover = s.dealer ∧ s.turns = 0 ∧ s.caller = none ∧
    s.deck = [] ∧ s.pile = [] ∧ s.hands = replicate s.players [] ∧ s.rows = replicate s.players []
  | .anchor => s.turns = 0 ∧ s.caller = none ∧ Anchoring s (distance s.players s.dealer s.mover)
  | .turn => Laid s [] ∧ Going s s.mover ∧ s.deck ≠ []
  | .drawn card => Laid s [card] ∧ Going s s.mover
  | .effect _ => Laid s [] ∧ Going s s.mover
  | .reshuffle => Laid s [] ∧ Going s s.mover ∧ s.deck = []
  | .over => Laid s []

structure Inv (s : State) : Prop extends Seated s where
  inPhase : InPhase s s.phase

variable {s : State}

theorem Seated.two (h : Seated s) : 2 ≤ s.players := Nat.le_trans h.valid.1.1 h.valid.2.1.1

theorem Seated.enough (h : Seated s) : 5 * s.players + 2 ≤ s.options.edition.cards.length := h.valid.2.1.2.2

theorem Inv.at {phase} (inv : Inv s) (h : s.phase = phase) : InPhase s phase := h ▸ inv.inPhase

theorem Inv.playing (inv : Inv s) (h : s.phase.inPlay) : Laid s s.phase.held ∧ Going s s.mover := by
  have := inv.inPhase
  cases phase : s.phase <;> simp_all [InPhase, Phase.inPlay, Phase.held]

theorem Whole.perm {held} (h : Whole s held) :
    (s.deck ++ s.pile ++ s.hands.flatten ++ s.rows.flatten ++ held).Perm s.options.edition.cards :=
  perm_iff_count.2 fun c => by simpa only [count_append] using h c

/-- S1.2 at work: full rows leave two cards for the deck and the pile. -/
theorem Laid.spare (laid : Laid s []) (seated : Seated s) : 2 ≤ s.deck.length + s.pile.length := by
  have all := laid.whole.perm.length_eq
  have rows := length_flatten_of_all (laid.full.1 ▸ laid.full.2)
  simp only [length_append, rows, laid.hands, laid.full.1, length_nil] at all
  have := seated.enough
  omega

end Sk8
