import Lean

/-! `lean --run Audit.lean MODULE…` prints a line of JSON for every declaration of those modules: its name, whether it
is a theorem, and the axioms that it rests on. A `sorry` shows as the axiom `sorryAx`. `specs/checks/test_proofs.py`
judges the result. -/

open Lean

def report (modules : List Name) : CoreM Unit := do
  let env ← getEnv
  for module in modules do
    let some index := env.getModuleIdx? module | throwError "{module} was not loaded"
    for declaration in env.header.moduleData[index.toNat]!.constants do
      IO.println <| Json.compress <| .mkObj [
        ("name", toString declaration.name),
        ("theorem", toJson (declaration matches .thmInfo _)),
        ("axioms", toJson ((← collectAxioms declaration.name).map toString))]

def main (arguments : List String) : IO Unit := do
  initSearchPath (← findSysroot)
  let modules := arguments.map String.toName
  let env ← importModules (modules.toArray.map ({ module := · })) {}
  (report modules).toIO' { fileName := "Audit.lean", fileMap := default, maxHeartbeats := 0 } { env }
