# Tests that are too long for `make test`. The Makefile includes this, and defines RUN, UV and PYTHON.
.PHONY: duels thorough lowest

duels: $(UV)
	$(RUN) pytest -q tests/adapters/duel.py

# The machines and the twin games, under ten times as many generated options and editions
thorough: $(UV)
	$(RUN) pytest -q -n 2 --hypothesis-profile=thorough tests/testing/test_machines.py tests/seat/test_secrecy.py -k any_options

# The suite with each dependency at its lower bound, in a throwaway environment. The package, its extras and the
# group `core` are installed first, and then pinned, so that the other tools of the tests cannot raise them.
# For example: make lowest LOWEST="tests/adapters"
LOWEST ?= -n auto --maxprocesses 4
lowest: $(UV)
	set -e; place=$$(mktemp -d); trap 'rm -rf "$$place"' EXIT; \
	$(UV) venv --quiet --python $(PYTHON) "$$place/venv"; \
	$(UV) pip install --python "$$place/venv" --resolution lowest-direct --all-extras -r pyproject.toml -e . --group core; \
	$(UV) pip freeze --quiet --python "$$place/venv" --exclude-editable > "$$place/pins.txt"; \
	$(UV) pip install --quiet --python "$$place/venv" -c "$$place/pins.txt" -e . --group dev; \
	PATH="$$place/venv/bin:$$PATH" "$$place/venv/bin/python" -m pytest -q $(LOWEST)
