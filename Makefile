PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps

.PHONY: install tools run test test-system lint messages bench screenshots

LOCALES := device/common/locales

install: $(VENV)/.installed $(LOCALES)/languages.json

$(LOCALES)/languages.json: $(wildcard $(LOCALES)/*.po) | $(VENV)/.installed
	$(BIN)/python -m scripts.compile_catalogs

$(VENV)/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tallymate needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) -r requirements.txt
	$(PIP) --no-build-isolation --editable .
	@touch $@

$(VENV)/.checks: requirements-dev.txt $(VENV)/.installed
	$(PIP) -r requirements-dev.txt
	@touch $@

tools: install $(VENV)/.checks
	@scripts/install-test-tools $(BIN)

run: install
	@if grep -qs 'Raspberry Pi' /proc/device-tree/model; then \
	    echo "This is the simulator. For the real reader, OLED and buttons: sudo systemd/install.sh"; \
	fi
	$(BIN)/tallymate run --sim $(if $(filter-out 0,$(LAN)),--host 0.0.0.0) $(if $(PORT),--port $(PORT))

# The tests start the program hundreds of times, so it must not compile itself each time.
unexport PYTHONDONTWRITEBYTECODE

test: tools
	$(BIN)/python -m pytest -n 4 --dist worksteal -q $(if $(THOROUGH),-m '')

test-system: $(VENV)/.checks
	@scripts/install-system-test-tools
	nice -n 19 $(BIN)/python -m pytest tests/system --verbose --exitfirst $(if $(ONLY),-k '$(ONLY)')

lint: $(VENV)/.checks
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.catalogs check

messages: $(VENV)/.checks
	$(BIN)/python -m scripts.catalogs update $(ADD)

bench: tools
	$(BIN)/python -m tests.bench $(ONLY)

screenshots: tools
	$(BIN)/python -m tests.screenshots
