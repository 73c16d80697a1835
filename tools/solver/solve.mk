# The solution of two-player Combo. The Makefile includes this, and defines RUN and UV.
.PHONY: solve solve-sample bench-analysis

# For example: make solve SOLVE="--workers 1 --check-up-to 50000"
solve: $(UV) ## Solve every deal of two-player Combo
	$(RUN) python -m tools.solver $(SOLVE)

solve-sample: $(UV) ## Solve a few deals, and check the answers
	$(RUN) pytest -q tests/tools/solver_sample.py

bench-analysis: $(UV) ## Time the analysis of two-player Combo
	$(RUN) python -m benchmarks.analysis
