PYTHON ?= python3
BIN := .venv/bin
PORT ?= 8000
PINNED := --quiet --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses 2
# The tests that need no browser, built site, packed engine or simulated table.
UNIT := $(addprefix --ignore tests/,browser publishing test_add_a_game.py live_table/test_intruders.py live_table/test_schedules.py)
# The tests that install Rollbook, or build a site of their own.
BUILDS := tests/publishing $(patsubst %,tests/browser/test_%.py,built_with_packs deploys house_rules_manual installed offline served)

.PHONY: serve test builds quick sweep browsers bench lint format setup packages installed node browser broker

serve: packages
	$(BIN)/rollbook serve --port $(PORT)

test: setup lint
	$(PYTEST) $(addprefix --ignore ,$(BUILDS))

builds: setup
	$(PYTEST) $(BUILDS)

quick: lint
	$(PYTEST) $(UNIT)

sweep: setup
	ROLLBOOK_SWEEP=1 $(PYTEST)

browsers: setup
	$(BIN)/python -m tests.other_browsers.install
	$(BIN)/pytest --numprocesses 2 tests/other_browsers

bench: setup
	$(BIN)/python -m bench

lint: installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome ci --error-on-warnings
	npx tsc

format: installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

setup: packages browser broker

packages: installed
	$(BIN)/python -m rollbook.build.engine

installed: node .venv/.installed node_modules/.installed

node:
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || { \
	  echo "Rollbook needs Node 20 or later, and found $$(node --version 2>/dev/null || echo none)." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Rollbook needs npm as well as Node, and found none." >&2; exit 1; }

browser: .venv/.installed
	$(BIN)/python tests/browser/chromium.py

broker: .venv/.installed
	$(BIN)/python -m tests.live_table.mosquitto

# uv takes a third of pip's time. It doesn't read pip's settings, so behind a mirror pip takes over.
.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Rollbook needs Python 3.11 or later, and found $$($(PYTHON) --version 2>/dev/null || echo none)." \
	    "To name another: make PYTHON=python3.11" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(BIN)/pip install $(PINNED) uv \
	  && $(BIN)/uv pip install $(PINNED) --python .venv --compile-bytecode --editable '.[dev]' \
	  || $(BIN)/pip install $(PINNED) --editable '.[dev]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci
	touch $@
