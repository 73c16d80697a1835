import Combo.Thm.Moves

/-! Every event is true, none is left out, and a view's public fields are the state's. -/

namespace Combo

variable {s t : State} {viewer : Viewer} {seat : Nat} {move : Move} {action : Action}

/-- C10.1: a view is its viewer's, and all its public fields are the state's. -/
theorem view_is_public (viewer : Viewer) (s : State) : (view viewer s).seat = viewer ∧ (view viewer s).Public s :=
  ⟨rfl, rfl, rfl, rfl, rfl, rfl, rfl, rfl, rfl, rfl, fun _ => List.getElem?_map⟩

theorem hand_size {order : List Card} (w : WellFormed s) (h : apply s (.shuffle order) = .ok t)
    (seated : seat < s.players) : (t.hand seat).length = handSize s.players := by
  have sizes : ∀ players ∈ [2, 3, 4, 5], ∀ starter < players, ∀ seat < players,
      ((List.range (dealt players)).filter fun place => (starter + place) % players = seat).length =
        handSize players := by decide +kernel
  rw [hand_deal w h, List.length_map]
  exact sizes _ (by simpa using w.players) _ w.setup.2.2.1 _ seated

/-- What a turn leaves, if it ends the round. -/
theorem round_result (turn : s.phase = .turn seat) (h : apply s (.move move) = .ok t) (ended : ¬t.InRound) :
    let found := findChain s.options.chainsCrossLanes (move.onLine s.line)
    t.lastRound = some ⟨move.onLine s.line, found.map (seat, ·)⟩ ∧ (found = none → t.scores = s.scores) := by
  obtain ⟨_, rfl⟩ := (apply_turn turn).1 h
  revert ended
  have : (moveCards s seat move).options = s.options ∧ (moveCards s seat move).line = move.onLine s.line ∧
    (moveCards s seat move).scores = s.scores := ⟨rfl, rfl, rfl⟩
  simp only [endTurn, winRound, voidRound, nextRound, State.InRound, this]
  cases findChain s.options.chainsCrossLanes (move.onLine s.line) <;> dsimp only <;> split <;> simp

theorem round_end_is_true {result : RoundEnd} (r : Reachable s) (turn : s.phase = .turn seat)
    (h : apply s (.move move) = .ok t) (ended : ¬t.InRound) (last : t.lastRound = some result) :
    (Event.roundEnded s.round result t.scores).TrueOf viewer s (.move move) t := by
  have ⟨eq, void⟩ := round_result turn h ended
  obtain rfl := Option.some.inj (last.symm.trans eq)
  refine ⟨⟨_, turn⟩, ended, rfl, rfl, last, (latestLine_after h).symm, ?_⟩
  cases found : findChain s.options.chainsCrossLanes (move.onLine s.line) with
  | none => exact ⟨fun chain => by simp [← chains_exact, findChain_none_iff.1 found], void found⟩
  | some chain =>
    exact ⟨turn, (chains_exact ..).1 (List.find?_some found),
      by simp [chain_scores_one r turn h, State.makesChain, found]⟩

/-- C10.1, C10.2: whatever a viewer is told of an action is true. -/
theorem events_are_true (r : Reachable s) (h : apply s action = .ok t) (viewer : Viewer) :
    ∀ event ∈ events viewer s action t, event.TrueOf viewer s action t := by
  cases action with
  | shuffle order =>
    have sizes := fun seat => hand_size (seat := seat) r.wellFormed h
    obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
    simp only [events, due, List.forall_mem_singleton]
    exact ⟨due, rfl, rfl, sizes, inOrder_perm _⟩
  | move move =>
    have ⟨seat, turn, ok, _⟩ := apply_move.1 h
    simp only [events, turn, List.forall_mem_cons]
    constructor
    · cases move with
      | rotate position =>
        refine ⟨turn, rfl, ?_⟩
        have inside : position < s.line.length := by grind [moveRefusal]
        simp [latestLine_after h, Move.onLine, inside]
      | _ => exact ⟨turn, rfl⟩
    · unfold endEvents
      split
      next phase last =>
        exact List.forall_mem_singleton.2 (round_end_is_true r turn h (by simp [State.InRound, phase]) last)
      next phase last =>
        have ⟨top, others⟩ := winner_leads (r.step h) phase
        exact List.forall_mem_cons.2 ⟨round_end_is_true r turn h (by simp [State.InRound, phase]) last,
          List.forall_mem_singleton.2 ⟨phase, rfl, top ▸ others⟩⟩
      next => nofun

/-- C10.1: everyone is told of a turn, and then of the end of the round and of the match, if it brings them. -/
theorem events_are_complete (h : apply s (.move move) = .ok t) (viewer : Viewer) :
    ∃ told rest, events viewer s (.move move) t = told :: rest ∧
      (told matches .played .. | .rotated .. | .switched ..) ∧
      match t.phase with
      | .turn _ => rest = []
      | .shuffle => (rest matches [.roundEnded ..])
      | .over _ => (rest matches [.roundEnded .., .matchEnded ..]) := by
  have ⟨seat, turn, _⟩ := apply_move.1 h
  refine ⟨moveEvent s.line seat move, endEvents s.round t, by simp only [events, turn], by cases move <;> rfl, ?_⟩
  cases phase : t.phase with
  | turn => simp [endEvents, phase]
  | _ => simp [endEvents, phase, (round_result turn h (by simp [State.InRound, phase])).1]

end Combo
