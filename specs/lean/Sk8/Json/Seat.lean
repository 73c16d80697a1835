import Sk8.Json

/-! # A seat's events and view in JSON

Both have the keys of the library's snapshots. A view has no `options`, and its `legal_actions` are text in no special
order. Readings and the results of rounds are written as in `Sk8.Json.state`.
-/

namespace Sk8.Json

open Lean (toJson)
open Seat

def event (e : Edition) (told : Event) : Lean.Json :=
  let card c := toJson (cardText e c)
  let card? (c : Option Card) := toJson (c.map card)
  let cards (cs : List Card) := toJson (cs.map card)
  let object (type : String) fields := Lean.Json.mkObj (("type", toJson type) :: fields)
  let move type (seat : Nat) fields := object type (("seat", toJson seat) :: fields)
  match told with
  | .dealt round dealer hand =>
    object "dealt" [("round", toJson round), ("dealer", toJson dealer), ("hand", cards hand)]
  | .reshuffled number cs => object "reshuffled" [("number", toJson number), ("cards", cards cs)]
  | .anchored seat slot c under =>
    move "anchored" seat [("slot", toJson slot), ("card", card? c), ("under", cards under)]
  | .drew seat c => move "drew" seat [("card", card? c)]
  | .swapped seat slot out => move "swapped" seat [("slot", toJson slot), ("discarded", card out)]
  | .discarded seat c => move "discarded" seat [("card", card c)]
  | .took seat slot c out => move "took" seat [("slot", toJson slot), ("card", card c), ("discarded", card out)]
  | .peeked seat owner slot c =>
    move "peeked" seat [("owner", toJson owner), ("slot", toJson slot), ("card", card? c)]
  | .switched seat first second => move "switched" seat [("first", toJson first), ("second", toJson second)]
  | .skipped seat c => move "skipped" seat [("card", card c)]
  | .dropped seat => move "dropped" seat []
  | .blindDealt size => object "blind_dealt" [("deck_size", toJson size)]
  | .fired seat c => move "fired" seat [("card", card c)]
  | .revealed seat row shown => move "revealed" seat [("reading", reading e row shown)]
  | .roundEnded round result scores =>
    object "round_ended" [("round", toJson round), ("result", roundResult e result), ("scores", toJson scores)]
  | .matchEnded winners scores => object "match_ended" [("winners", toJson winners), ("scores", toJson scores)]

/-- What a seat, or a spectator, is told when this accepted action is made at this moment. -/
def events (m : Moment) (a : Action) (seat : Viewer) : Lean.Json :=
  toJson ((Seat.events seat m a).map (event m.state.options.edition))

def trace (t : Trace) : Lean.Json :=
  .mkObj [("origin", toJson t.origin), ("seen_by", toJson t.seenBy), ("public", toJson t.faceUp)]

def memory (e : Edition) (known : Memory) : Lean.Json :=
  .mkObj [
    ("rows", toJson (known.rows.map (·.map (·.map trace)))),
    ("drawn", toJson (known.drawn.map trace)),
    ("under_deck", toJson (known.underDeck.map fun (seat, card) => (seat, card.map (cardText e)))),
    ("reshuffles", toJson known.reshuffles),
    ("pools", toJson (known.pools.map fun (origin, cards) =>
      Lean.Json.mkObj [("origin", toJson origin), ("cards", toJson (cards.map (cardText e)))]))]

def view (m : Moment) (seat : Viewer) (recall : Bool) : Lean.Json :=
  let v := Seat.view seat recall m
  let e := v.options.edition
  .mkObj [
    ("seat", toJson v.seat),
    ("players", toJson v.players),
    ("round", toJson v.round),
    ("dealer", toJson v.dealer),
    ("scores", toJson v.scores),
    ("last_round", toJson (v.lastRound.map (roundResult e))),
    ("is_over", toJson (v.phase == .over)),
    ("winners", toJson v.winners),
    ("phase", phaseText v.phase),
    ("to_act", toJson v.toAct),
    ("turns", toJson v.turns),
    ("caller", toJson v.caller),
    ("anchor_slots", toJson v.anchorSlots),
    ("peeked", toJson v.peeked),
    ("deck_size", toJson v.deckSize),
    ("pile_size", toJson v.pileSize),
    ("pile", toJson (v.pile.reverse.map (cardText e))),
    ("rows", toJson (v.rows.map (·.map (·.map (cardText e))))),
    ("hand", toJson (v.hand.map (cardText e))),
    ("drawn", toJson (v.drawn.map (cardText e))),
    ("memory", toJson (v.memory.map (memory e))),
    ("legal_actions", toJson (v.legalActions.map (actionText e)))]

end Sk8.Json
