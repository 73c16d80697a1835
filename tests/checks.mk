# Tests that are too long for `make test`. The Makefile includes this, and defines RUN, UV and PYTHON.
.PHONY: duels thorough lowest fresh-seeds coverage

duels: $(UV) ## Check that OpenSpiel's search bot and the example's beat a random player
	$(RUN) pytest -q tests/adapters/duel.py tests/docs/duel.py

thorough: $(UV) ## Run the machines and twin games under ten times as many options and editions
	$(RUN) pytest -q -n 2 --hypothesis-profile=thorough tests/testing/test_machines.py tests/seat/test_secrecy.py -k any_options

# The suite with each dependency at its lower bound, in a throwaway environment. The package, its extras and the
# group `core` are installed first, and then pinned, so that the other tools of the tests cannot raise them.
# For example: make lowest LOWEST="tests/adapters"
LOWEST ?= $(ON_ALL_CORES)
lowest: $(UV) ## Run the tests with each dependency at its lowest version
	set -e; place=$$(mktemp -d); trap 'rm -rf "$$place"' EXIT; \
	$(UV) venv --quiet --python $(PYTHON) "$$place/venv"; \
	$(UV) pip install --python "$$place/venv" --resolution lowest-direct --all-extras -r pyproject.toml -e . --group core; \
	$(UV) pip freeze --quiet --python "$$place/venv" --exclude-editable > "$$place/pins.txt"; \
	$(UV) pip install --quiet --python "$$place/venv" -c "$$place/pins.txt" -e . --group dev; \
	PATH="$$place/venv/bin:$$PATH" "$$place/venv/bin/python" -m pytest -q $(LOWEST)

SEED ?= $(shell date +%s)
fresh-seeds: $(UV) ## Run the property tests from SEED, or from a new seed
	$(RUN) pytest -q -n auto --maxprocesses 4 -m hypothesis --hypothesis-seed=$(SEED)

GAME_TESTS := $(addprefix tests/,_core _io combo sk8combo seat specs compat adapters/test_features.py) $(wildcard tests/test_*.py)
coverage: $(UV) ## Measure the branch coverage of the two games
	$(RUN) --group coverage pytest -q -n auto --maxprocesses 4 $(GAME_TESTS) --cov
