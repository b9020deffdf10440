PYTHON ?= python3
BIN := .venv/bin

.PHONY: play check lint browser other-browsers

play: node_modules/.package-lock.json
	$(PYTHON) -m gin play $(ARGS)

check: lint node_modules/.package-lock.json browser
	$(BIN)/pytest -n 2 --dist worksteal

other-browsers: .venv/installed node_modules/.package-lock.json
	xvfb-run -a $(BIN)/pytest tests/other_browsers.py

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# An installed Chromium, or Debian's where we may install it, or Playwright's own.
FIND_BROWSER = $(BIN)/python -c "from gin.lab.chromium import executable; exit(not executable())"
browser: .venv/installed
	@$(FIND_BROWSER) \
	|| { [ "$$(id -u)" = 0 ] && [ "$$(. /etc/os-release && echo $$ID)" = debian ] \
		&& apt-get update -qq && apt-get install -y -qq chromium; } \
	|| $(BIN)/playwright install chromium

node_modules/.package-lock.json: package-lock.json
	npm ci

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
