PYTHON ?= python3
VENV ?= .venv
LEVELS ?= puzzles/classic
BIN = $(VENV)/bin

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

$(VENV)/.game: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q enclose_tui
	@touch $@

$(VENV)/.dev $(VENV)/.baselines: $(VENV)/.%: $(VENV)/.game
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@
