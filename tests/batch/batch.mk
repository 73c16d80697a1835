# The slow checks and the figures of batches. The Makefile includes this, and defines RUN and UV.
.PHONY: batch-bounds batch-startup batch-bench learner

batch-bounds: $(UV) ## Test the batches with numba's bounds checks on
	NUMBA_BOUNDSCHECK=1 $(RUN) pytest -q -o python_files="test_*.py bounds.py" tests/batch

batch-startup: $(UV) ## Check what it costs to compile a batch, and to load one
	$(RUN) python -m benchmarks.batch_startup

batch-bench: $(UV)
	$(RUN) --group bench python -m benchmarks.batches
	$(RUN) --group bench python -m benchmarks.pgx_peers

learner: $(UV) ## Train the example learner, and check that it wins
	$(RUN) python examples/learner.py
