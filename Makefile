PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test sweep lint

demo: .venv/.installed
	$(BIN)/knowu demo

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto -m 'not sweep'

sweep: .venv/.installed-dev
	$(BIN)/pytest -q -n auto -m sweep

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

.venv/.installed-dev: setup.cfg | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@ .venv/.installed
