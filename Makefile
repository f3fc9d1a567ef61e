# Every target sets up what it needs. `make help` lists them.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt
NEWEST := $(VENV)/newest
LOWEST := $(VENV)/lowest
OLD_SQLITE := $(VENV)/old-sqlite
PYTEST := -m pytest --numprocesses auto --dist worksteal
# The kernel is compiled at install, so a change to it installs again.
SOURCES := pyproject.toml setup.py constraints.txt $(wildcard src/rummi/solver/kernel/*.py src/rummi/solver/kernel/*.pxi)
CHROMIUM_ON_PATH = $(strip $(foreach name,chromium-headless-shell chromium chromium-browser google-chrome,$(shell command -v $(name))))

# Bytecode is written as modules are first used, which is quicker than compiling all at install.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help play site test-site test lint lint-js test-slow test-engines test-newest test-old-sqlite test-lowest test-long bench model messages types pins

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' Makefile | expand -t 17

play: $(VENV)/.installed ## Start the game and open a browser; ARGS="--lan" passes flags
	@$(BIN)/rummi serve $(ARGS)

site: $(VENV)/.site node_modules/.package-lock.json ## Build the game as static files, in site/
	$(BIN)/python -m scripts.site $(ARGS)

test: lint lint-js $(VENV)/.browser ## Run every check, and all but the slow tests; ARGS goes to pytest
	$(BIN)/python $(PYTEST) $(ARGS)

test-slow: $(VENV)/.browser ## Run the longer tests in Chromium, install in each way, and kill servers
	$(BIN)/python $(PYTEST) -m "slow and not long and not site" $(ARGS)

test-site: $(VENV)/.browser $(VENV)/.site node_modules/.package-lock.json ## Build the static site and play it in Chromium
	$(BIN)/python $(PYTEST) -m "site and not long and not engines" $(ARGS)

test-engines: $(VENV)/.tools $(VENV)/.site ## Open every page and play a turn in Firefox and in WebKit
	$(BIN)/pytest -m "engines and not long" tests/engines $(ARGS)

# PettingZoo, which tests/env needs, ONNX Runtime and pandas all come late to a new Python.
ifneq ($(shell command -v micromamba),)
test-newest: $(NEWEST)/.installed ## Run the tests below the server on the newest Python
	$(NEWEST)/bin/python -c 'import rummi.solver.kernel.compiled, sys; print(sys.version)'
	$(NEWEST)/bin/python $(PYTEST) tests $(addprefix --ignore=tests/,server browser engines site env vision/test_model.py test_install.py) -k 'not data_frame' $(ARGS)

test-old-sqlite: $(VENV)/.tools $(OLD_SQLITE)/.installed ## Run the store's tests on the oldest SQLite that we allow
	LD_PRELOAD=$(abspath $(OLD_SQLITE))/lib/libsqlite3.so.0 $(BIN)/python -m tests.server.old_sqlite
else
test-newest test-old-sqlite:
	@echo "SKIPPED $@: put micromamba on PATH, to fetch what it needs from conda-forge."
	@test -z "$(RUMMI_NO_SKIPS)"
endif

test-lowest: $(LOWEST)/.installed ## Run the Python tests with the lowest versions that pyproject.toml allows
	$(LOWEST)/bin/python $(PYTEST) tests $(addprefix --ignore=tests/,browser engines site test_install.py) $(ARGS)

test-long: test-lowest $(VENV)/.browser $(VENV)/.site node_modules/.package-lock.json ## Run the tests that are too slow for CI
	$(BIN)/pytest -m long $(ARGS)

lint: $(VENV)/.tools ## Check the Python: style, types and layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

ifneq ($(shell command -v npm),)
lint-js: node_modules/.package-lock.json ## Check the JavaScript and CSS: style, types and old browsers
	npx biome ci --error-on-warnings
	npx tsc --project .
	node scripts/compat/check.js src/rummi/web tsconfig.json
	node scripts/compat/check.js src/rummi/offline tsconfig.json
else
lint-js:
	@echo "SKIPPED the JavaScript type check and linter: they need Node.js and npm."
	@test -z "$(RUMMI_NO_SKIPS)"
endif

bench: $(VENV)/.installed ## Time the solver beside rummikub-solver
	$(PIP) --group bench
	$(BIN)/python -m benchmarks.solver $(ARGS)

model: $(VENV)/.installed ## Train the photo reader's model anew, which takes most of an hour
	$(PIP) --group model
	$(BIN)/python -m scripts.vision $(ARGS)

messages: $(VENV)/.installed ## Bring the translation catalogues up to date with the source
	$(BIN)/python -m scripts.messages

types: $(VENV)/.installed ## Write the scripts' message and view types from Python's
	$(BIN)/python -m scripts.wire_types

pins: $(VENV)/.tools ## Pin the versions that are installed now
	$(PIP) --group bench
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rummi needs Python 3.11 or newer. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --no-compile "pip>=25.1"
	@touch $@

$(VENV)/.installed: $(VENV)/.created $(SOURCES)
	@echo "Installing Rummi and compiling its solver. This takes a minute, once."
	$(PIP) --editable .
	@touch $@

$(VENV)/.site: $(VENV)/.installed
	$(PIP) --group site
	@touch $@

$(VENV)/.tools: $(VENV)/.created $(SOURCES)
	$(PIP) --editable ".[postgres,cluster,rl]" --group test
	@touch $@ $(VENV)/.installed

# The pins of constraints.txt need not exist for a newer Python, so this takes what a user would get.
$(NEWEST)/.installed: $(VENV)/.created $(SOURCES)
	rm -rf $(NEWEST)
	micromamba create --yes --quiet --prefix $(abspath $(NEWEST)) --override-channels --channel conda-forge python pip
	$(NEWEST)/bin/python -m pip install --quiet --no-compile --editable ".[cluster]" --group pytest
	@touch $@

$(OLD_SQLITE)/.installed: $(VENV)/.created
	micromamba create --yes --quiet --prefix $(abspath $(OLD_SQLITE)) --override-channels --channel conda-forge --no-deps sqlite=3.24
	@touch $@

# Every `name>=version` of pyproject.toml, those that build the kernel too, becomes `name==version`.
$(LOWEST)/.installed: $(VENV)/.created $(SOURCES)
	$(PYTHON) -m venv --clear --without-pip $(LOWEST)
	grep -oE '"[a-z][^" ]*>=[0-9.]+[";]' pyproject.toml | tr -d '";' | sed 's/>=/==/' > $(LOWEST)/lowest.txt
	$(BIN)/python -m pip --python $(LOWEST) install --quiet --no-compile --requirement $(LOWEST)/lowest.txt --group pytest schemathesis
	$(BIN)/python -m pip --python $(LOWEST) install --quiet --no-build-isolation --editable .
	@touch $@

$(VENV)/.browser: $(VENV)/.tools
	@if test -n "$(RUMMI_CHROMIUM)$(CHROMIUM_ON_PATH)" \
		|| $(BIN)/playwright install chromium; then touch $@; \
	else echo "Chromium could not be installed, so the browser tests will be SKIPPED."; fi

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
