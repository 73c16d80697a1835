import Combo.Thm.Endless
import Combo.Thm.Secrecy.Leaks
import Combo.Thm.Undo

/-! Each `X.met` applies the theorem `X` to a real match, and to proofs of all its premises. Lean's kernel plays the
matches through. -/

namespace Combo

instance (s t : State) (action : Action) : Decidable (apply s action = .ok t) :=
  decidable_of_iff ((apply s action).toOption = some t) (by cases apply s action <;> simp [Except.toOption])

/-- The first round of a match that `p1` starts, up to some turn. -/
structure Opening where
  players : Nat := 2
  options : Options := {}
  order : List Card := deck
  moves : List Move

namespace Opening

def start (o : Opening) : State := newGame o.players 0 o.options

def actions (o : Opening) : List Action := .shuffle o.order :: o.moves.map .move

def state (o : Opening) : State := (run o.start o.actions).getD o.start

def Legal (o : Opening) : Prop := ValidSetup o.players 0 o.options ∧ run o.start o.actions = some o.state

instance (o : Opening) : Decidable o.Legal := by unfold Legal; infer_instance

theorem afterTurns (o : Opening) (legal : o.Legal := by decide +kernel) : AfterTurns o.moves.length o.state := by
  have later {n s t} {moves : List Move} (a : AfterTurns n s) (h : run s (moves.map .move) = some t) :
      AfterTurns (n + moves.length) t := by
    induction moves generalizing n s with
    | nil => exact Option.some.inj h ▸ a
    | cons move rest ih =>
      have ⟨_, accepted, h⟩ := run_cons.1 h
      simpa [Nat.add_assoc, Nat.add_comm 1] using ih (a.turn accepted) h
  have ⟨_, dealt, played⟩ := run_cons.1 legal.2
  simpa using later (.deal (.start legal.1) dealt) played

theorem reachable (o : Opening) (legal : o.Legal := by decide +kernel) : Reachable o.state :=
  (o.afterTurns legal).reachable

end Opening

/-- The state after the action, if it is accepted. -/
def State.after (s : State) (action : Action) : State := (apply s action).toOption.getD s

theorem accepted (s : State) (action : Action) (ok : (apply s action).isOk := by decide +kernel) :
    apply s action = .ok (s.after action) := by
  unfold State.after
  cases h : apply s action <;> simp_all [Except.isOk, Except.toBool, Except.toOption]

def playAll (cards : List Card) : List Move := cards.map (.play · .right)

/-! ## Cards and turns -/

/-- The last first turn of five players, with cards in the line, in hands and set aside. -/
def firstTurn : Opening := { players := 5, moves := playAll (deck.take 4) }

/-- All 18 cards are down, and the mover has an empty hand. -/
def fullLine : Opening := { moves := playAll deck }

abbrev cards_conserved.met := cards_conserved firstTurn.reachable
abbrev accepts_move_iff.met := accepts_move_iff (move := .play (.double .S .C) .left) firstTurn.reachable
abbrev turn_order.met := turn_order (seat := 4) firstTurn.afterTurns (by decide +kernel)
abbrev first_turn_iff.met := first_turn_iff (seat := 4) firstTurn.afterTurns (by decide +kernel)
abbrev first_turn_iff.met2 := first_turn_iff (seat := 0) fullLine.afterTurns (by decide +kernel)
abbrev first_turns_only_play.met :=
  first_turns_only_play firstTurn.afterTurns (by decide +kernel) (accepted _ (.move (.play (.double .S .C) .left)))
abbrev progress.met := progress (s := newGame 3 1 {}) (.start (by decide)) nofun
abbrev progress.met2 := progress fullLine.reachable (by simp [show fullLine.state.phase = .turn 0 by decide +kernel])
abbrev no_chain_between_turns.met := no_chain_between_turns (seat := 0) fullLine.reachable (by decide +kernel)

/-! ## The end of a round and of the match -/

/-- `HC HS HT HD`, and `p1` holds `H`. -/
def nearlyWon (options : Options) : Opening := { options, moves := playAll (deck.take 4) }

def lastRound : Opening := nearlyWon { roundsToWin := 1 }

def finish : Move := .play (.single .H) .right

def won : Opening := { lastRound with moves := lastRound.moves ++ [finish] }

/-- One more idle turn makes the round void. -/
def nearlyVoid : Opening := nearlyWon { nextStarter := .same, stallLimit := some 1 }

/-- A round of two players with a stall limit of 3 that takes as many turns as the bound allows. -/
def longest : Opening :=
  let wait : List Move := [.switch 0 1, .switch 0 1]
  { options := { stallLimit := some 3 }
    moves := playAll (deck.take 2) ++ (playAll (deck.drop 2)).flatMap (wait ++ [·]) ++ wait ++ [.switch 0 1] }

abbrev chain_scores_one.met :=
  chain_scores_one (seat := 0) lastRound.reachable (by decide +kernel) (accepted _ (.move finish))
abbrev match_ends_iff.met := match_ends_iff (seat := 0) (by decide +kernel) (accepted lastRound.state (.move finish))
abbrev match_over_iff.met := match_over_iff won.reachable
abbrev winner_leads.met := winner_leads (winner := 0) won.reachable (by decide +kernel)
abbrev nothing_follows_the_match.met := nothing_follows_the_match (s := won.state) (winner := 0) (by decide +kernel)
abbrev round_goes_on_iff.met :=
  round_goes_on_iff (seat := 0) nearlyVoid.reachable (by decide +kernel) (accepted _ (.move (.rotate 0)))
abbrev next_starter.met := next_starter (seat := 0) (by decide +kernel)
  (accepted (nearlyWon { nextStarter := .winner }).state (.move finish)) (accepted _ (.shuffle deck))
abbrev next_starter.met2 := next_starter (seat := 0) (by decide +kernel)
  (accepted nearlyVoid.state (.move (.rotate 0))) (accepted _ (.shuffle deck))
abbrev starter_stays.met := starter_stays (next := 1) (accepted lastRound.state (.move (.rotate 0))) (by decide +kernel)
abbrev endless_as_printed.met := endless_as_printed (players := 3) (first := 1) (options := {}) (by decide) rfl
abbrev round_bounded.met := round_bounded (limit := 3) longest.afterTurns (by decide +kernel)

/-- C8.7: the bound of `round_bounded` can be reached. -/
theorem bound_is_reached : ∃ s, AfterTurns (roundBound 2 3) s ∧ s.players = 2 ∧ s.options.stallLimit = some 3 :=
  ⟨longest.state, longest.afterTurns, by decide +kernel⟩

/-! ## Secrecy -/

/-- `firstTurn`, with a card in the hand of `p1` exchanged for a wild that was set aside. -/
def exchanged : Opening := { firstTurn with order := (deck.set 5 .wild).set 17 (.double .C .T) }

/-- The run goes on to the end of the round, and into the next. -/
abbrev nothing_leaks.met :=
  nothing_leaks (some 4) firstTurn.start deck exchanged.order
    ((firstTurn.moves ++ [Move.play (.double .C .S) .left, finish]).map .move ++ [.shuffle deck])
    (.start (by decide)) (by decide +kernel) (by decide +kernel) (by decide +kernel)
abbrev view_adds_nothing.met :=
  view_adds_nothing (viewer := some 4) (s := firstTurn.start) (actions := firstTurn.actions) (t := firstTurn.state)
    (others := exchanged.actions) (t' := exchanged.state)
    (.start (by decide)) (by decide +kernel) (by decide +kernel) (by decide +kernel)
abbrev view_is_true.met := view_is_true firstTurn.reachable (some 4)
abbrev unseen_is_rivals_hand.met :=
  unseen_is_rivals_hand (seat := 1) (mover := 0) lastRound.reachable (by decide +kernel) (by decide +kernel) (by decide)
abbrev refusals_are_safe.met :=
  refusals_are_safe (s := firstTurn.state) (s' := exchanged.state) (seat := 4) (by decide +kernel) (by decide +kernel)

/-! ## Forced wins -/

/-- The line is `W H W`. `p1` is to move, and holds the last wild and all the other hexagons. -/
def threat : Opening where
  order := [
    .single .H, .wild, .wild, .single .C, .wild, .single .S, .double .H .C, .single .T, .double .H .S, .single .D,
    .double .H .T, .double .C .S, .double .H .D, .double .C .T, .double .S .T, .double .C .D,
    .double .T .D, .double .S .D]
  moves := playAll [.single .H, .wild, .wild] ++ [.switch 0 1]

/-- `p1` plays the wild. Whatever `p2` does, one end stays open for `HC`. -/
theorem threat_wins : WinsWithin (fun _ => true) 2 threat.state := by
  have played := accepted threat.state (.move (.play .wild .right))
  refine ⟨_, _, played, .inr ⟨rfl, ⟨1, by decide +kernel⟩, fun reply u h => ?_⟩⟩
  have answers : ∀ reply ∈ legal (threat.state.after (.move (.play .wild .right))),
      ∃ side ∈ [End.left, .right],
        let u := (threat.state.after (.move (.play .wild .right))).after (.move reply)
        (apply u (.move (.play (.double .H .C) side))).isOk ∧ u.makesChain (.play (.double .H .C) side) := by
    decide +kernel
  have ⟨side, _, wins⟩ := answers reply ((accepts_move_iff (threat.reachable.step played)).1 ⟨u, h⟩)
  rw [show State.after _ (.move reply) = u by rw [State.after, h]; rfl] at wins
  exact ⟨_, _, accepted u _ wins.1, .inl wins.2⟩

abbrev rival_can_undo.met :=
  rival_can_undo (rival := 1) lastRound.reachable (by decide) (accepted _ (.move (.rotate 0))) (by decide +kernel)
abbrev undo_restores_state.met := undo_restores_state (rival := 1) lastRound.reachable
  (by decide +kernel) (by decide +kernel) (by decide) (accepted _ (.move (.switch 0 3))) (by decide +kernel)
abbrev plays_win_as_quickly.met :=
  plays_win_as_quickly threat.reachable (by decide +kernel) (by decide +kernel) threat_wins
abbrev plays_suffice.met :=
  plays_suffice (seat := 0) threat.reachable (by decide +kernel) (by decide +kernel) (by decide +kernel)
abbrev ten_turns_suffice.met :=
  ten_turns_suffice threat.reachable (by decide +kernel) (by decide +kernel) threat_wins.canForceWin

end Combo
