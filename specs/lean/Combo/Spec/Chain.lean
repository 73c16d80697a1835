import Combo.Spec.Card

/-! Chains (section 7). -/

namespace Combo

inductive Lane | top | bottom

/-- C7.2, C7.3: whether the card shows this symbol in this lane. -/
def Card.shows : Card → Lane → Symbol → Bool
  | double top _, .top, symbol => top = symbol
  | double _ bottom, .bottom, symbol => bottom = symbol
  | single only, _, symbol => only = symbol
  | wild, _, _ => true

/-- C7.3: every joint of these cards connects in the symbol, each in one of the given lanes. -/
def linked (lanes : List Lane) (symbol : Symbol) (cards : List Card) : Bool :=
  (cards.zip cards.tail).all fun (left, right) =>
    lanes.any fun lane => left.shows lane symbol && right.shows lane symbol

/-- Five cards of a line, by the position of the leftmost, and the symbol that links them. -/
structure Chain where
  start : Nat
  symbol : Symbol
  deriving DecidableEq, Repr

/-- C7.1 -/
def isChain (crossLanes : Bool) (line : List Card) (chain : Chain) : Bool :=
  let five := (line.drop chain.start).take 5
  five.length = 5 &&
    if crossLanes then linked [.top, .bottom] chain.symbol five  -- C7.4
    else linked [.top] chain.symbol five || linked [.bottom] chain.symbol five  -- C7.5

/-- C8.2: the leftmost chain, and of those the one with the first symbol. -/
def findChain (crossLanes : Bool) (line : List Card) : Option Chain :=
  let candidates := (List.range line.length).flatMap fun start => symbols.map (Chain.mk start)
  candidates.find? (isChain crossLanes line)

end Combo
