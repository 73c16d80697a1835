# Needs only Python 3.11 or later and make. uv is installed into .tools unless it is on PATH.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --locked

.PHONY: demo test lint

demo: $(UV)
	@$(RUN) --quiet --no-default-groups --extra cli cardrules demo

test: lint
	$(RUN) pytest -q -n auto --maxprocesses 4

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict src

.PHONY: figures
figures: $(UV)
	$(RUN) python -m tests.specs.figures

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet "uv>=0.9,<0.14"

include specs/prove.mk
include benchmarks/bench.mk
