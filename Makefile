PYTHON ?= python3
VENV ?= .venv
LEVELS ?= puzzles/classic
BIN = $(VENV)/bin
NEEDED := $(shell cat .python-version)

.PHONY: play test check bench

play: $(VENV)/.game
	@$(BIN)/enclose

test: $(VENV)/.dev
	$(BIN)/pytest -n auto

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.baselines
	$(BIN)/python -m benchmarks.solver $(LEVELS)

# The environment is made afresh, as the one that is there may be from an older Python.
$(VENV)/.game: pyproject.toml .python-version
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < tuple(map(int, "$(NEEDED)".split("."))))' || { \
		echo "enclose-tui needs Python $(NEEDED) or later, and $(PYTHON) is $$($(PYTHON) -V 2>&1)." >&2; \
		echo "Install it, then run: make play PYTHON=python$(NEEDED)" >&2; exit 1; }
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q enclose_tui
	@touch $@

$(VENV)/.dev $(VENV)/.baselines: $(VENV)/.%: $(VENV)/.game
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
