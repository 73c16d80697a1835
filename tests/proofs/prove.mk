# The proofs, and the checks that hold the library to them. The Makefile includes this, and defines RUN and UV.
LEAN_VERSION := 4.33.0
LEAN_HOME := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/cardrules/lean-$(LEAN_VERSION)
LAKE := $(or $(shell command -v lake),$(LEAN_HOME)/bin/lake)
WITH_LEAN := PATH="$(dir $(LAKE)):$$PATH"

.PHONY: prove vectors planted

prove: $(UV) $(LAKE) ## Build the Lean proofs, run the z3 proofs, and hold the library to the model
	cd specs/lean && $(WITH_LEAN) lake build --wfail
	$(WITH_LEAN) $(RUN) --group prove pytest -q -rP -n 2 --dist worksteal tests/proofs

vectors: $(UV) $(LAKE) ## Write the test vectors from the model
	$(WITH_LEAN) $(RUN) python -m tools.vectors.write

$(LEAN_HOME)/bin/lake:
	@command -v micromamba >/dev/null || { \
	  echo "The proofs need Lean $(LEAN_VERSION), and neither lake nor micromamba is on the PATH."; \
	  echo "Install elan, Lean's version manager, or install micromamba and make will fetch Lean (3.7 GB)."; \
	  exit 1; } >&2
	micromamba create --yes --quiet --prefix "$(LEAN_HOME)" --override-channels --channel conda-forge lean4=$(LEAN_VERSION)

planted: $(UV) $(LAKE) ## Check that faults planted in the model fail its proofs
	$(WITH_LEAN) $(RUN) pytest -q tests/proofs/planted_theorems.py
