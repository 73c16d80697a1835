# Needs only Python 3.11 or later and make. uv is installed into .tools unless it is on PATH.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --locked
# OpenSpiel, which the tests use, has no wheel for Python 3.15.
export UV_PYTHON ?= >=3.11,<3.15
# Many tests start a process, and without cached bytecode each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test pytest test-core lint figures installs pythons fuzz workflow

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

demo: $(UV) ## Watch two bots play a match of each game
	@$(RUN) --quiet --no-default-groups --extra cli cardrules demo
	@echo "In this clone, the command is .venv/bin/cardrules"

# Each worker begins with a stretch of the tests, so only one of them compiles the batches.
ON_ALL_CORES := -n auto --maxprocesses 4 --dist worksteal
test: $(UV) ## Run the linters and the tests
	@$(MAKE) --no-print-directory --jobs=2 lint pytest

pytest: $(UV) ## Run the tests alone
	$(RUN) pytest -q $(ON_ALL_CORES)

lint: $(UV) ## Run ruff and mypy, and check the direction of imports
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict src
	$(RUN) lint-imports --no-cache

figures: $(UV) ## Draw the figures, and write the links from rules to code
	$(RUN) python -m tools.spec.figures
	$(RUN) python -m tools.banner

installs: $(UV) ## Install a wheel elsewhere, and type-check a user's program against it
	$(RUN) --group types bash .ci/installs.sh $(UV)

CORE_TESTS := $(addprefix tests/,_core _io combo sk8combo seat compat/test_stored.py compat/test_format_2.py) $(wildcard tests/test_*.py)
test-core: $(UV) ## Run the tests that need neither numba nor OpenSpiel
	$(RUN) --quiet --isolated --no-default-groups --group core pytest -q $(CORE_TESTS)

pythons: $(UV) ## Run those on the oldest and the newest Python that is installed
	$(PYTHON) .ci/pythons.py | { ran=; while read -r python; do \
	  "$$python" --version && $(MAKE) test-core UV_PYTHON="$$python" </dev/null || exit 1; ran=1; \
	done; test -n "$$ran"; }

FUZZ_SECONDS ?= 300
fuzz: $(UV) ## Fuzz each reader of files for FUZZ_SECONDS
	for reader in notation record snapshot edition sheet table; do \
	  $(RUN) --group fuzz python -m tests.fuzz.guided $$reader -max_total_time=$(FUZZ_SECONDS) -timeout=20 || exit 1; \
	done

ACTIONLINT := $(or $(shell command -v actionlint),.tools/actionlint/bin/actionlint)
workflow: $(ACTIONLINT) ## Check the GitHub workflow
	$(ACTIONLINT) .github/workflows/*.yml

.tools/actionlint/bin/actionlint:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/actionlint" --override-channels --channel conda-forge actionlint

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
include tests/conform/conform.mk
include tests/checks.mk
