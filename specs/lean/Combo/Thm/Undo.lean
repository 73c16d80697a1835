import Combo.Spec.Forcing
import Combo.Thm.Secrecy.Events
import Combo.Thm.Winning

/-! A rival can undo a rotation or a switch, so with two players only plays lead towards a forced win (C6.2). -/

namespace Combo

variable {s t u : State} {seat rival turns : Nat} {move : Move}

theorem rotated_rotated (card : Card) : card.rotated.rotated = card := by cases card <;> rfl

theorem onLine_twice (idle : ¬move.isPlay) (line : List Card) : move.onLine (move.onLine line) = line := by
  cases move with
  | play => simp [Move.isPlay] at idle
  | rotate position =>
    apply List.ext_getElem (by simp [Move.onLine])
    intros
    simp only [Move.onLine, List.getElem_modify]
    split <;> simp [rotated_rotated]
  | switch first second =>
    cases a : line[first]? with
    | none => simp [Move.onLine, a]
    | some x =>
      cases b : line[second]? with
      | none => simp [Move.onLine, a, b]
      | some y =>
        have : ((line.set first y).set second x)[first]? = some y ∧
            ((line.set first y).set second x)[second]? = some x := by grind
        simp only [Move.onLine, a, b, this]
        exact List.ext_getElem? (by grind)

theorem Reachable.idle_zero (r : Reachable s) (unlimited : s.options.stallLimit = none) : s.idle = 0 := by
  cases r with
  | start => rfl
  | @step s action _ r h =>
    cases action with
    | shuffle =>
      obtain ⟨due, _, rfl⟩ := apply_shuffle.1 h
      exact (r.wellFormed.gathered due).2
    | move move =>
      obtain ⟨seat, _, _, rfl⟩ := apply_move.1 h
      have before : s.options.stallLimit = none := by rwa [endTurn_setup.2] at unlimited
      have : (moveCards s seat move).idle = 0 := by cases move <;> simp [moveCards, before]
      grind [endTurn, winRound, voidRound, nextRound]

/-- C6.2: after a rotation or a switch that does not end the round, the next seat may make the same move. That puts the
line back, and makes no chain. -/
theorem rival_can_undo (r : Reachable s) (idle : ¬move.isPlay) (h : apply s (.move move) = .ok t)
    (goes_on : t.phase = .turn rival) :
    move ∈ legal t ∧ move.onLine t.line = s.line ∧ ¬t.makesChain move := by
  rw [mem_legal (r.step h) goes_on]
  obtain ⟨seat, turn, ok, -, -, rfl⟩ := move_goes_on h goes_on
  refine ⟨?_, onLine_twice idle _, ?_⟩
  · have length := length_onLine (move := move) s.line
    cases move with
    | play => simp [Move.isPlay] at idle
    | rotate position =>
      have double (card : Card) : card.rotated.isDouble = card.isDouble := by cases card <;> rfl
      simp only [moveRefusal, moveCards, State.isFirstTurn, Move.onLine, List.length_modify,
        List.getElem?_modify_eq] at ok ⊢
      cases there : s.line[position]? <;> simpa [there, double] using ok
    | switch => simpa [moveRefusal, moveCards, State.isFirstTurn, length, Move.isPlay] using ok
  · simp [State.makesChain, moveCards, onLine_twice idle, findChain_none_iff.2 (no_chain_between_turns r turn)]

theorem nextSeat_twice (w : WellFormed s) (two : s.players = 2) (turn : s.phase = .turn seat) :
    nextSeat s.players seat ≠ seat ∧ nextSeat s.players (nextSeat s.players seat) = seat := by
  have := w.seat seat turn
  simp only [nextSeat, two] at this ⊢
  omega

/-- C6.2, C8.6: with two players and no stall limit, undoing a move brings back the very same state. -/
theorem undo_restores_state (r : Reachable s) (two : s.players = 2) (unlimited : s.options.stallLimit = none)
    (idle : ¬move.isPlay) (h : apply s (.move move) = .ok t) (goes_on : t.phase = .turn rival) :
    apply t (.move move) = .ok s := by
  have ⟨listed, _, _⟩ := rival_can_undo r idle h goes_on
  refine (apply_turn goes_on).2 ⟨(mem_legal (r.step h) goes_on).1 listed, ?_⟩
  obtain ⟨seat, turn, -, rfl, -, rfl⟩ := move_goes_on h goes_on
  have quiet := findChain_none_iff.2 (no_chain_between_turns r turn)
  have back := (nextSeat_twice r.wellFormed two turn).2
  have line := onLine_twice idle s.line
  have zero := r.idle_zero unlimited
  cases move with
  | play => simp [Move.isPlay] at idle
  | _ =>
    simp [endTurn, moveCards, line, quiet, unlimited, back]
    rw [← turn, ← zero]

theorem WinsWithin.mono {allowed : Move → Bool} {more : Nat} (wins : WinsWithin allowed turns s) (le : turns ≤ more) :
    WinsWithin allowed more s := by
  induction turns generalizing s more with
  | zero => exact wins.elim
  | succ turns ih =>
    obtain ⟨more, rfl⟩ : ∃ n, more = n + 1 := ⟨more - 1, by omega⟩
    have ⟨move, t, h, how⟩ := wins
    exact ⟨move, t, h, how.imp_right fun ⟨a, b, replies⟩ => ⟨a, b, fun reply u h => ih (replies reply u h) (by omega)⟩⟩

theorem move_keeps_setup (h : apply s (.move move) = .ok t) : t.players = s.players ∧ t.options = s.options := by
  obtain ⟨_, _, _, rfl⟩ := apply_move.1 h
  exact endTurn_setup

/-- With two players and no stall limit, a win that can be forced within some number of turns can be forced as quickly
by plays alone and then one last move. -/
theorem plays_win_as_quickly (r : Reachable s) (two : s.players = 2) (unlimited : s.options.stallLimit = none)
    (wins : WinsWithin (fun _ => true) turns s) : WinsWithin Move.isPlay turns s := by
  induction turns generalizing s with
  | zero => exact wins
  | succ turns ih =>
    obtain ⟨move, t, h, chain | ⟨-, ⟨rival, goes_on⟩, replies⟩⟩ := wins
    · exact ⟨move, t, h, .inl chain⟩
    by_cases play : move.isPlay
    · refine ⟨move, t, h, .inr ⟨play, ⟨rival, goes_on⟩, fun reply u h' => ?_⟩⟩
      exact ih ((r.step h).step h') (by simp only [move_keeps_setup h', move_keeps_setup h, two])
        (by simp only [move_keeps_setup h', move_keeps_setup h, unlimited]) (replies reply u h')
    · exact (ih r two unlimited (replies move s (undo_restores_state r two unlimited play h goes_on))).mono (by omega)

theorem WinsWithin.canForceWin {allowed : Move → Bool} (wins : WinsWithin allowed turns s) : CanForceWin s := by
  induction turns generalizing s with
  | zero => exact wins.elim
  | succ turns ih =>
    obtain ⟨move, t, h, chain | ⟨-, ⟨rival, goes_on⟩, replies⟩⟩ := wins
    · exact .now h chain
    · exact .later h goes_on fun reply u h' => ih (replies reply u h')

theorem CanForceWin.turn (wins : CanForceWin s) : ∃ seat, s.phase = .turn seat := by
  cases wins with
  | now h | later h => exact (apply_move.1 h).imp fun _ => And.left

/-- After a play and any reply, the same seat is to move, with one card fewer. -/
theorem play_and_reply {reply : Move} {next : Nat} (w : WellFormed s) (two : s.players = 2)
    (turn : s.phase = .turn seat) (play : move.isPlay) (h : apply s (.move move) = .ok t)
    (h' : apply t (.move reply) = .ok u) (goes_on : u.phase = .turn next) :
    next = seat ∧ (u.hand seat).length + 1 = (s.hand seat).length := by
  obtain ⟨rival, between, -, rfl, -, rfl⟩ := move_goes_on h' goes_on
  obtain ⟨mover, before, ok, rfl, -, rfl⟩ := move_goes_on h between
  obtain rfl : mover = seat := by simpa [before] using turn
  have ⟨other, back⟩ := nextSeat_twice w two turn
  refine ⟨back, ?_⟩
  cases move with
  | play card side =>
    have held : card.upright ∈ s.hand mover := by simpa [moveRefusal] using ok
    have fewer : ((moveCards s mover (.play card side)).hand mover).length + 1 = (s.hand mover).length := by
      have := List.length_pos_of_mem held
      simp only [hand_after_play, if_true, List.length_erase_of_mem held]
      omega
    cases reply <;> simpa [State.hand, moveCards, other] using fewer
  | _ => simp [Move.isPlay] at play

/-- With two players and no stall limit, the mover can force a win exactly when they can force it by plays alone and
then one last move, and so in at most one more turn than they hold cards. -/
theorem plays_suffice (r : Reachable s) (two : s.players = 2) (unlimited : s.options.stallLimit = none)
    (turn : s.phase = .turn seat) : CanForceWin s ↔ WinsWithin Move.isPlay ((s.hand seat).length + 1) s := by
  refine ⟨fun wins => ?_, WinsWithin.canForceWin⟩
  induction wins with
  | now h chain => exact ⟨_, _, h, .inl chain⟩
  | @later s move t rival h goes_on replies ih =>
    by_cases play : move.isPlay
    · refine ⟨move, t, h, .inr ⟨play, ⟨rival, goes_on⟩, fun reply u h' => ?_⟩⟩
      have ⟨_, again⟩ := (replies reply u h').turn
      obtain ⟨rfl, fewer⟩ := play_and_reply r.wellFormed two turn play h h' again
      exact fewer ▸ ih reply u h' ((r.step h).step h') (by simp only [move_keeps_setup h', move_keeps_setup h, two])
        (by simp only [move_keeps_setup h', move_keeps_setup h, unlimited]) again
    · exact ih move s (undo_restores_state r two unlimited play h goes_on) r two unlimited turn

theorem hand_le_nine {n : Nat} (a : AfterTurns n s) (two : s.players = 2) (turn : s.phase = .turn rival) :
    (s.hand seat).length ≤ 9 := by
  induction a generalizing rival with
  | @deal s _ _ r h =>
    rw [hand_deal r.wellFormed h]
    obtain ⟨_, _, rfl⟩ := apply_shuffle.1 h
    have two : s.players = 2 := two
    simp only [dealtTo, two, List.length_map]
    by_cases seated : seat < 2
    · exact (by decide : ∀ first < 2, ∀ seat < 2,
        ((List.range (dealt 2)).filter fun place => (first + place) % 2 = seat).length ≤ 9) _
        (two ▸ r.wellFormed.setup.2.2.1) _ seated
    · rw [List.filter_eq_nil_iff.2 (by simp; omega)]
      decide
  | @turn _ s move _ _ h ih =>
    obtain ⟨mover, before, -, -, -, rfl⟩ := move_goes_on h turn
    refine Nat.le_trans ?_ (ih two before)
    cases move with
    | play card side =>
      show ((moveCards s mover (.play card side)).hand seat).length ≤ _
      grind [hand_after_play]
    | _ => exact Nat.le_refl _

/-- With two players and no stall limit, a search of ten turns of the mover's, with plays alone but for the last, finds
every forced win. -/
theorem ten_turns_suffice (r : Reachable s) (two : s.players = 2) (unlimited : s.options.stallLimit = none)
    (wins : CanForceWin s) : WinsWithin Move.isPlay 10 s := by
  have ⟨seat, turn⟩ := wins.turn
  have ⟨_, a⟩ := r.afterTurns turn
  exact ((plays_suffice r two unlimited turn).1 wins).mono (Nat.succ_le_succ (hand_le_nine a two turn))

end Combo
