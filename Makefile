PYTHON ?= python3
HOST = 127.0.0.1
PORT = 8000
SERVER = daphne
BIN := .venv/bin
# These run on PostgreSQL as well as on SQLite. Those of backups, which migrate too, use both anyway.
STORAGE = tests/rooms/test_dungeon_store.py tests/rooms/test_effects.py tests/forest/test_store.py \
	$(addprefix tests/site/test_,guests_clearing.py kinds_ledger.py leaderboards.py nul.py own_data.py rewards.py) \
	tests/server/test_deletion.py \
	tests/server/test_commands.py::test_audit_names_each_item_that_was_tampered_with \
	tests/server/test_seats.py::test_of_two_who_race_for_a_last_slot_the_loser_keeps_its_old_seat \
	tests/server/test_seats.py::test_tabs_opened_at_once_make_one_hero

.PHONY: strings run test lint lint-python lint-scripts lint-pins format

run: .venv/.run $(if $(filter uvicorn,$(SERVER)),.venv/.uvicorn)
	@$(BIN)/python manage.py serve --host $(HOST) --port $(PORT) --server $(SERVER)

# The browser tests are a run of their own, because async tests fail after sync Playwright.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal --ignore tests/browser
	TEST_DATABASE=postgresql $(BIN)/pytest -n 2 --dist worksteal $(STORAGE)
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| command -v chromium-browser >/dev/null \
		|| $(BIN)/playwright install chromium || echo "Playwright could not fetch its Chromium."
	$(BIN)/pytest -n 2 --dist worksteal tests/browser

lint: lint-python lint-scripts lint-pins

# Loading the settings makes a data folder, which should not be the real one.
lint-python: export DUNGEONS_DATA_DIR = $(CURDIR)/.venv/lint-data
lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

lint-scripts: node_modules/.package-lock.json
	npx --no-install eslint .
	npx --no-install prettier --check "**/*.js"
	npx --no-install tsc

lint-pins: .venv/.dev
	.ci/check-wheels

format: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx --no-install prettier --write --log-level warn "**/*.js"

# Brings the catalogs in step with the source. See docs/languages.md.
strings: .venv/.run
	$(BIN)/python -m game.languages.upkeep

# It is made anew if its first install failed, if its Python is gone, or if another PYTHON is named.
HAS := $(shell test -f .venv/.run && $(BIN)/python -V 2>/dev/null)
WANTS := $(if $(and $(HAS),$(filter file,$(origin PYTHON))),$(HAS),$(shell $(PYTHON) -V 2>&1))
ifneq ($(HAS),$(WANTS))
.PHONY: .venv/pyvenv.cfg
endif
.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv --clear .venv

.venv/.run: requirements.txt .venv/pyvenv.cfg
	$(BIN)/pip install --quiet -r requirements.txt
	@touch $@

.venv/.uvicorn: requirements-uvicorn.txt .venv/.run
	$(BIN)/pip install --quiet -r requirements-uvicorn.txt
	@touch $@

.venv/.dev: requirements-dev.txt requirements-uvicorn.txt .venv/.run
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
