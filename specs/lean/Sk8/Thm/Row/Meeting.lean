import Sk8.Spec.Meaning
import Sk8.Spec.Shapes

/-! # The search gives tricks to terms exactly when they meet them (S8.7) -/

namespace Sk8

open List

variable {e : Edition} {terms : List Term} {ranks : List Nat} {met : List (Term × Nat)}

/-- Each `$a+1` has its `$a`. -/
def Based (terms : List Term) : Prop := ∀ a steps, .above a steps ∈ terms → .letter a ∈ terms

theorem meet_anyOrder : meet e false met terms ranks ↔ ∃ order, order.Perm ranks ∧ meet e true met terms order := by
  induction terms generalizing met ranks with
  | nil => simp [meet]
  | cons term terms ih =>
    simp only [meet, Bool.false_eq_true, if_false, if_true, any_eq_true, mem_eraseDups, Bool.and_eq_true, ih]
    constructor
    · intro ⟨rank, mem, fits, order, perm, rest⟩
      exact ⟨rank :: order, cons_perm_iff_perm_erase.2 ⟨mem, perm⟩, rank, by simp, fits, by simpa using rest⟩
    · rintro ⟨_ | ⟨first, order⟩, perm, rank, mem, fits, rest⟩
      · cases mem
      · obtain rfl : rank = first := by simpa using mem
        obtain ⟨mem, perm⟩ := cons_perm_iff_perm_erase.1 perm
        exact ⟨rank, mem, fits, order, perm, by simpa using rest⟩

theorem Term.agrees_self (pair : Term × Nat) : agrees e pair pair := by
  obtain ⟨term, _⟩ := pair
  cases term <;> simp [agrees]

/-- Every term admits its trick, and agrees with every other. -/
def Agreed (e : Edition) (pairs : List (Term × Nat)) : Prop :=
  ∀ pair ∈ pairs, pair.1.admits e pair.2 ∧ ∀ other ∈ pairs, Term.agrees e pair other

theorem meet_inOrder : meet e true met terms ranks ↔ ranks.length = terms.length ∧ Agreed e (terms.zip ranks) ∧
    ∀ pair ∈ terms.zip ranks, ∀ other ∈ met, Term.agrees e other pair ∧ Term.agrees e pair other := by
  induction terms generalizing met ranks with
  | nil => simp [meet, Agreed]
  | cons term terms ih =>
    cases ranks with
    | nil => simp [meet]
    | cons rank ranks =>
      simp only [meet, if_true, take_succ_cons, take_zero, any_cons, any_nil, Bool.or_false, erase_cons_head,
        Bool.and_eq_true, all_eq_true, ih, Agreed, zip_cons_cons, forall_mem_cons, length_cons,
        Nat.add_right_cancel_iff, Term.agrees_self, true_and]
      exact ⟨fun ⟨⟨admits, old⟩, length, agreed, new⟩ => ⟨length, ⟨⟨admits, fun p h => (new p h).1.1⟩,
          fun p h => ⟨(agreed p h).1, (new p h).1.2, (agreed p h).2⟩⟩, old, fun p h => (new p h).2⟩,
        fun ⟨length, ⟨⟨admits, first⟩, rest⟩, old, new⟩ => ⟨⟨admits, old⟩, length,
          fun p h => ⟨(rest p h).1, (rest p h).2.2⟩, fun p h => ⟨⟨first p h, (rest p h).2.1⟩, new p h⟩⟩⟩

theorem exists_partner {term} (length : ranks.length = terms.length) (mem : term ∈ terms) :
    ∃ rank, (term, rank) ∈ terms.zip ranks := by
  obtain ⟨i, lt, rfl⟩ := mem_iff_getElem.1 mem
  exact ⟨ranks[i], mem_iff_getElem.2 ⟨i, by simp; omega, by simp⟩⟩

theorem Meets.agreed (h : Meets e terms ranks) : Agreed e (terms.zip ranks) := by
  obtain ⟨letters, ⟨-, each⟩, differ⟩ := h
  intro (term, rank) mem
  have one := each _ mem
  refine ⟨by cases term <;> simp_all [Term.MetBy, Term.admits], fun (other, _) mem' => ?_⟩
  have two := each _ mem'
  have here := (of_mem_zip mem).1
  have there := (of_mem_zip mem').1
  clear each
  cases term <;> cases other <;> simp only [Term.agrees, Term.MetBy] at one two ⊢ <;> grind

theorem Agreed.meets (h : Agreed e (terms.zip ranks)) (length : ranks.length = terms.length) (based : Based terms) :
    Meets e terms ranks := by
  have (a : Nat) : ∃ rank, .letter a ∈ terms → (.letter a, rank) ∈ terms.zip ranks := by
    by_cases mem : .letter a ∈ terms
    · exact (exists_partner length mem).imp fun _ h _ => h
    · exact ⟨0, (absurd · mem)⟩
  obtain ⟨letters, chosen⟩ := Classical.axiomOfChoice this
  refine ⟨letters, ⟨length, fun (term, rank) mem => ?_⟩, fun a b one other same => ?_⟩
  · cases term with
    | letter a => simpa [Term.agrees, Term.MetBy] using (h _ mem).2 _ (chosen a (of_mem_zip mem).1)
    | above a steps =>
      simpa [Term.agrees, Term.MetBy] using (h _ (chosen a (based _ _ (of_mem_zip mem).1))).2 _ mem
    | any => trivial
    | _ => simpa [Term.admits, Term.MetBy] using (h _ mem).1
  · simpa [Term.agrees, same] using (h _ (chosen a one)).2 _ (chosen b other)

theorem meet_iff {placement : Placement} (based : Based terms) :
    meet e (placement == .ordered) [] terms ranks ↔ ∃ order, placement.Reads ranks order ∧ Meets e terms order := by
  have inOrder (order) : meet e true [] terms order ↔ Meets e terms order :=
    meet_inOrder.trans ⟨fun ⟨length, agreed, _⟩ => agreed.meets length based,
      fun h => ⟨h.elim fun _ h => h.1.1, h.agreed, by simp⟩⟩
  by_cases ordered : placement = .ordered
  · simp only [ordered, beq_self_eq_true, inOrder, Placement.Reads, forall_const]
    exact ⟨fun h => ⟨_, ⟨.refl _, rfl⟩, h⟩, fun ⟨_, ⟨_, same⟩, h⟩ => same ▸ h⟩
  · simp [beq_false_of_ne ordered, meet_anyOrder, inOrder, Placement.Reads, ordered]

end Sk8
