import Sk8.Thm.Secrecy.Sound
import Sk8.Thm.Secrecy.Told

/-! # New faces for the cards that a viewer is not shown -/

namespace Sk8.Seat

open List

variable {v : Viewer} {face : Token → Card} {m : Moment} {t : Table Token}

/-- Each card on the table that the viewer has been shown keeps its face. -/
def Keeps (v : Viewer) (face : Token → Card) (t : Table Token) : Prop :=
  ∀ token ∈ t.all, token.trace.shownTo v → face token = token.card

theorem shownTo_turnUp (v) (t : Token) : t.turnUp.trace.shownTo v := rfl

theorem shownTo_showTo (seat) (t : Token) : (t.showTo seat).trace.shownTo (some seat) := by
  simp [Token.showTo, Trace.shownTo]

theorem Keeps.pile (keeps : Keeps v face m.table) (sound : Sound m) : m.table.pile.map face = m.state.pile :=
  (map_congr_left fun t mem => keeps t (by simp [Table.all, mem]) (by simp [Trace.shownTo, sound.pile t mem])).trans
    (congrArg Table.pile sound.cards)

theorem Keeps.hand (keeps : Keeps v face m.table) (sound : Sound m) :
    handOf v (m.table.map face).hands = handOf v m.state.hands := by
  obtain _ | seat := v
  · rfl
  refine (Table.hand_map ..).trans (.trans (map_congr_left fun t mem => keeps t ?_ ?_) (sound.hand seat))
  · simp only [Table.all, mem_append, mem_flatten_of_getD mem, or_true, true_or]
  · simp [Trace.shownTo, sound.hands seat t mem]

theorem inSlot_put {α} [Inhabited α] (rows : List (List α)) (seat slot x) :
    inSlot rows seat slot = default ∨ x ∈ (put rows seat slot x).getD seat [] := by
  by_cases there : slot < (rows.getD seat []).length
  · have : seat < rows.length := by grind
    exact .inr (by rw [put, getD_set, if_pos ⟨rfl, this⟩]; exact mem_set there _)
  · exact .inl (by grind [inSlot])

/-- If the cards that `look` shows keep their faces, the viewer sees no difference. -/
theorem Keeps.sight {mover a over} (keeps : Keeps v face (look t mover a over)) (junk : face default = default)
    (blind : Blind face) :
    SameSight v mover a (t.map (·.card)) (t.map face) ∧ (over → (t.map face).rows = (t.map (·.card)).rows) := by
  have up token (mem : Token.turnUp token ∈ (look t mover a over).all) : face token = token.card :=
    (blind token ..).symm.trans (keeps token.turnUp mem rfl)
  have seen seat token (own : v = some seat) (mem : Token.showTo seat token ∈ (look t mover a over).all) :
      face token = token.card :=
    (blind token ..).symm.trans (keeps (token.showTo seat) mem (own ▸ shownTo_showTo seat token))
  simp only [Table.all, mem_append] at up seen
  refine ⟨⟨?_, ?_, fun own => ?_, ?_⟩, ?_⟩
  · exact map_congr_left fun token mem => up token (.inl (.inl (.inl (.inr (mem_map_of_mem mem)))))
  · obtain _ | seat := v
    · rfl
    refine (Table.hand_map ..).trans (.trans (map_congr_left fun token mem => ?_) (Table.hand_map ..).symm)
    have : token.showTo seat ∈ (look t mover a over).hand seat := look_hand .. ▸ mem_map_of_mem mem
    exact seen seat token rfl (.inl (.inl (.inr (mem_flatten_of_getD this))))
  · exact map_congr_left fun token mem => seen mover token own (.inr (mem_map_of_mem mem))
  · rintro seat slot rfl own
    simp only [Table.map, inSlot_map junk, inSlot_map (f := Token.card) rfl]
    obtain none | mem := inSlot_put t.rows seat slot ((inSlot t.rows seat slot).showTo mover)
    · rw [none, junk]; rfl
    cases over
    · exact seen mover _ own (.inl (.inr (mem_flatten_of_getD mem)))
    · refine (blind (inSlot t.rows seat slot) ..).symm.trans
        (up (.showTo mover (inSlot t.rows seat slot)) (.inl (.inr (mem_flatten_of_getD (seat := seat) ?_))))
      exact getD_map_map _ _ ▸ mem_map_of_mem mem
  · rintro rfl
    rw [← look_map junk blind t mover a true, ← look_map (f := Token.card) rfl (fun _ _ _ => rfl) t mover a true]
    refine map_congr_left fun row inRows => map_congr_left fun token mem => keeps token ?_ ?_
    · simp only [Table.all, mem_append, mem_flatten_of_mem inRows mem, or_true, true_or]
    · obtain ⟨_, -, rfl⟩ := mem_map.1 inRows
      obtain ⟨_, -, rfl⟩ := mem_map.1 mem
      rfl

end Sk8.Seat
