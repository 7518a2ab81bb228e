PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps

.PHONY: install tools run test test-system lint messages bench screenshots

install: $(VENV)/.installed

$(VENV)/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tallymate needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) -r requirements.txt
	$(PIP) --no-build-isolation --editable .
	@touch $@

$(VENV)/.checks: requirements-dev.txt $(VENV)/.installed
	$(PIP) -r requirements-dev.txt
	@touch $@

tools: $(VENV)/.checks
	@scripts/install-test-tools $(BIN)

run: install
	@if grep -qs 'Raspberry Pi' /proc/device-tree/model; then \
	    echo "This is the simulator. For the real reader, OLED and buttons: sudo systemd/install.sh"; \
	fi
	$(BIN)/tallymate run --sim $(if $(filter-out 0,$(LAN)),--host 0.0.0.0) $(if $(PORT),--port $(PORT))

# The tests start the program hundreds of times, so it must not compile itself each time.
unexport PYTHONDONTWRITEBYTECODE

test: tools
	$(BIN)/python -m pytest -n 4 --dist worksteal -q

test-system: $(VENV)/.checks
	@scripts/install-system-test-tools
	nice -n 19 $(BIN)/python -m pytest tests/system --verbose --exitfirst $(if $(ONLY),-k '$(ONLY)')

lint: $(VENV)/.checks
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: $(VENV)/.checks
	@mkdir -p build
	$(BIN)/pybabel --quiet extract --mapping-file babel.cfg --no-default-keywords \
	    --keywords 'Message Plural:1,2 translatable' --add-comments Translators: --project Tallymate \
	    --output-file build/tallymate.pot .

bench: tools
	$(BIN)/python -m tests.bench $(ONLY)

screenshots: tools
	$(BIN)/python -m tests.screenshots
