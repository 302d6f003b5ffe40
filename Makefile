PYTHON ?= python3
HOST = 127.0.0.1
PORT = 8000
SERVER = daphne
BIN := .venv/bin
PYTEST := $(BIN)/pytest --dist worksteal -m "not slow"
# These run on PostgreSQL as well as on SQLite. Those in tests/server/deploy choose for themselves.
STORAGE = tests/rooms/test_dungeon_store.py tests/rooms/test_effects.py tests/forest/test_store.py \
	$(addprefix tests/site/test_,concurrent_edits.py guests_clearing.py kinds_ledger.py leaderboards.py) \
	$(addprefix tests/site/test_,campaign_publishing.py long_histories.py nul.py own_data.py rewards.py) \
	tests/site/test_earning.py \
	tests/server/test_deletion.py tests/parties/test_party.py \
	tests/server/test_commands.py::test_audit_names_each_item_that_was_tampered_with \
	tests/server/test_seats.py::test_of_two_who_race_for_a_last_slot_the_loser_keeps_its_old_seat \
	tests/server/test_seats.py::test_tabs_opened_at_once_make_one_hero
# These wait for nothing in real time, so CI runs them on whatever the others leave of the cores.
RULES = client core duel dungeon files forest protocol
# Each game, played once in the browser.
SMOKE = tests/browser/test_playing.py::test_two_players_from_registering_to_reloading \
	tests/browser/test_duel.py::test_two_players_and_a_spectator_from_quick_start_to_the_replay \
	'tests/browser/test_forest.py::test_a_visitor_plays_level_one_through_the_first_totem[keys]'

.PHONY: run test test-all test-core test-rules test-runtime test-deploy test-postgresql test-browser chromium
.PHONY: test-slow
.PHONY: faults load balance lint lint-python lint-scripts lint-pins format strings

run: .venv/.run $(if $(filter uvicorn,$(SERVER)),.venv/.uvicorn)
	@$(BIN)/python manage.py serve --host $(HOST) --port $(PORT) --server $(SERVER)

# Before each commit. Browser tests are a run of their own: async tests fail after sync Playwright.
test: test-core chromium
	$(PYTEST) -n 2 $(SMOKE)

test-all: test-core test-deploy test-postgresql test-browser test-slow

test-core: test-rules test-runtime

test-rules: .venv/.dev
	$(PYTEST) -n 2 $(addprefix tests/,$(RULES))

# Every folder that no other target names, so that no new test is left out.
test-runtime: .venv/.dev
	$(PYTEST) -n 3 $(addprefix --ignore tests/,$(RULES) browser server/deploy server/runs)

# More workers than cores, because these mostly wait for timeouts. The longest test goes first.
test-deploy: .venv/.dev
	$(PYTEST) -n 4 tests/server/runs tests/server/deploy

# The channel layer makes no difference to storage, so one is enough.
test-postgresql: .venv/.dev
	TEST_DATABASE=postgresql $(PYTEST) -n 2 -k 'not in-memory and not channels-redis' $(STORAGE)

test-browser: chromium
	$(PYTEST) -n 2 tests/browser

# The last -m counts.
test-slow: chromium
	$(PYTEST) -n 3 -m slow --ignore tests/browser
	$(PYTEST) -n 2 -m slow tests/browser

chromium: .venv/.dev
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| command -v chromium-browser >/dev/null \
		|| $(BIN)/playwright install chromium || echo "Playwright could not fetch its Chromium."

# The long runs. tests/server/runs has a short one of each. Options go in ARGS.
faults: .venv/.dev
	$(BIN)/python -m benchmarks.faults $(ARGS)

load: .venv/.uvicorn
	$(BIN)/python manage.py loadtest $(ARGS)

# On a new site, so that it plays the starting content and leaves the developer's data alone.
balance: override export DUNGEONS_DATA_DIR = $(CURDIR)/.venv/balance-data
balance: override export DATABASE_URL =
balance: .venv/.run
	rm -rf .venv/balance-data
	$(BIN)/python manage.py simulate_duels --seed 2 --jobs 2 $(ARGS)
	$(BIN)/python manage.py simulate_decks --seed 7000 --jobs 2 $(ARGS)
	$(BIN)/python manage.py simulate_runs --runs 100 --seed 2000 --jobs 2 $(ARGS)
	$(BIN)/python manage.py simulate_adventure --seed 5000 --jobs 2 $(ARGS)
	$(BIN)/python manage.py simulate_campaign the-last-page --seed 5000 --jobs 2 $(ARGS)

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
	npm run --silent types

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
