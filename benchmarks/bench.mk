# The benchmarks. The Makefile includes this, and defines RUN and UV.
.PHONY: bench guard

bench: $(UV) batch-bench ## Measure the speeds that the manual quotes
	$(RUN) --group bench python -m benchmarks.report

guard: $(UV) ## Check that each speed is within its guard
	$(RUN) --group bench pytest -q -rP benchmarks/test_guard.py
