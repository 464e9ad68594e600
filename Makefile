PYTHON ?= python3
BIN := .venv/bin
# Neighbouring tests play the same episodes, and many start a Python of their own.
PYTEST := $(BIN)/python -m compileall -q knowu_env && KNOWU_LIVES_KEPT=64 $(BIN)/pytest -q -n auto --dist worksteal

.PHONY: demo test sweep test-mcp test-mem0 lint

demo: .venv/.installed
	$(BIN)/knowu demo

test: .venv/.installed-dev
	$(PYTEST) -m 'not sweep'

sweep: .venv/.installed-dev
	$(PYTEST) -m sweep

# OpenEnv and verifiers hold the MCP SDK below 2, which is what the extra alone installs.
test-mcp: | $(BIN)/pip
	$(PYTHON) -m venv .venv/mcp
	.venv/mcp/bin/pip install -q --no-compile -e '.[mcp]' 'mcp>=2' pytest
	.venv/mcp/bin/pytest -q tests/serve/test_mcp.py

# mem0 holds protobuf below the version that the other tests' libraries bring.
test-mem0: | $(BIN)/pip
	$(PYTHON) -m venv .venv/mcp
	.venv/mcp/bin/pip install -q --no-compile -e . mem0ai pytest
	.venv/mcp/bin/pytest -q tests/relationship/test_mem0.py

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "KnowU Env needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: setup.cfg | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

# pip would compile on one core. It too passes over the files that are for another Python.
.venv/.installed-dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install -q --no-compile -e '.[dev]'
	$(BIN)/python -W ignore -m compileall -qq -j 0 .venv/lib || true
	@touch $@ .venv/.installed
