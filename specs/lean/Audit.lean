import Lean

/-! `lean --run Audit.lean MODULE…` prints a line of JSON for every declaration of those modules.
`tests/proofs/test_proofs.py` judges the result.

| key | value |
| --- | --- |
| `name`, `theorem` | Its name, and whether it is a theorem |
| `axioms` | The axioms that it rests on. A `sorry` shows as `sorryAx`. |
| `needs` | How many arguments a theorem takes, up to and including its last premise; 0 if it has no premise |
| `applies`, `given` | The declaration that its value applies, or null, and to how many arguments |

So `X.met` meets all the premises of `X` if it applies `X`, and is given at least as many arguments as `X` needs. Lean
has checked each argument, and a value that is an application has no hypothesis to lean on.
-/

open Lean

/-- A premise is an argument that is a proof, whether it stands before the colon or before an arrow. -/
def needs (statement : Expr) : MetaM Nat :=
  Meta.forallTelescope statement fun arguments _ => do
    let premises ← arguments.toList.mapM Meta.isProof
    return (premises.reverse.dropWhile not).length

/-- The value without the `let` and `have` that lead up to it. -/
def body : Expr → Expr
  | .letE _ _ _ rest _ | .mdata _ rest => body rest
  | value => value

def describe (declaration : ConstantInfo) : MetaM Json := do
  let isTheorem := declaration matches .thmInfo _
  let value := (declaration.value? (allowOpaque := true)).map body
  return .mkObj [
    ("name", toString declaration.name),
    ("theorem", isTheorem),
    ("axioms", toJson ((← collectAxioms declaration.name).map toString)),
    ("needs", toJson (← if isTheorem then needs declaration.type else pure 0)),
    ("applies", toJson ((value.bind (·.getAppFn'.constName?)).map toString)),
    ("given", toJson (value.elim 0 Expr.getAppNumArgs'))]

def report (modules : List Name) : MetaM Unit := do
  let env ← getEnv
  for module in modules do
    let some index := env.getModuleIdx? module | throwError "{module} was not loaded"
    for declaration in env.header.moduleData[index.toNat]!.constants do
      IO.println (← describe declaration).compress

unsafe def main (arguments : List String) : IO Unit := do
  initSearchPath (← findSysroot)
  let modules := arguments.map String.toName
  -- An extension holds each declaration's axioms. Without it, every proof is walked again for each that uses it.
  enableInitializersExecution
  let env ← importModules (modules.toArray.map ({ module := · })) {} (loadExts := true)
  (report modules).run'.toIO' { fileName := "Audit.lean", fileMap := default, maxHeartbeats := 0 } { env }
