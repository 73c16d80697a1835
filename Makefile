# Needs only Python 3.11 or later and make. uv is installed into .tools unless it is on PATH.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --locked

.PHONY: demo test lint figures installs pythons fuzz

demo: $(UV)
	@$(RUN) --quiet --no-default-groups --extra cli cardrules demo
	@echo "In this clone, the command is .venv/bin/cardrules"

test: lint
	$(RUN) pytest -q -n auto --maxprocesses 4

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict src
	$(RUN) lint-imports --no-cache

figures: $(UV)
	$(RUN) python -m tools.spec.figures
	$(RUN) python -m tools.banner

installs: $(UV)
	$(RUN) bash .ci/installs.sh $(UV)

CORE_TESTS := $(addprefix tests/,_core _io combo sk8combo seat compat/test_stored.py compat/test_format_2.py) $(wildcard tests/test_*.py)
pythons: $(UV)
	$(PYTHON) .ci/pythons.py | { ran=; while read -r python; do \
	  "$$python" --version && $(RUN) --quiet --isolated --python "$$python" --no-default-groups --group core \
	    pytest -q $(CORE_TESTS) </dev/null || exit 1; ran=1; \
	done; test -n "$$ran"; }

FUZZ_SECONDS ?= 300
fuzz: $(UV)
	for reader in notation record snapshot edition sheet table; do \
	  $(RUN) --group fuzz python -m tests.fuzz.guided $$reader -max_total_time=$(FUZZ_SECONDS) -timeout=20 || exit 1; \
	done

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet "uv>=0.9,<0.14"

include tests/proofs/prove.mk
include benchmarks/bench.mk
include tools/spec/pages.mk
include web/site/site.mk
include web/types/types.mk
include tools/solver/solve.mk
include tests/batch/batch.mk
include tests/checks.mk
