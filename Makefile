SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python; do \
	$$python -c '$(SUPPORTED)' 2>/dev/null && echo $$python && break; done)
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8
BENCHMARKS = $(basename $(notdir $(shell grep -l '^if __name__ == "__main__"' benchmarks/*.py)))

.PHONY: run test test-quick test-postgres test-slow lint lint-js openapi bench

run: $(VENV)/.installed
	$(BIN)/rulesref serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

test: $(VENV)/.installed-dev
	$(PYTEST) --dist loadfile $(ARGS)

test-quick: $(VENV)/.installed-dev
	$(PYTEST) --quick --ignore tests/clients -rfE --dist loadfile $(ARGS)

# The other tests use no database, or start servers on both kinds themselves.
test-postgres: $(VENV)/.installed-dev
	$(BIN)/python -m tests.services $(PYTEST) --database-only --dist loadfile $(ARGS)

test-slow: $(VENV)/.installed-dev
	$(PYTEST) -m slow

# The checks load the settings, which must not touch the developer's own library.
lint openapi: export RULESREF_DATA_DIR := $(VENV)/scratch-data
lint openapi: export DATABASE_URL :=

lint: $(VENV)/.installed-dev lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/rulesref makemigrations --check --dry-run
	$(BIN)/rulesref spectacular --validate --fail-on-warn | diff -u openapi/openapi.yaml -

lint-js: node_modules/.package-lock.json
	npm run --silent lint

openapi: $(VENV)/.installed
	$(BIN)/rulesref spectacular --validate --fail-on-warn --file openapi/openapi.yaml

# One missed target does not hide the other figures. BENCHMARKS="reading soak" picks some.
bench: $(VENV)/.installed-dev
	@failed=; for name in $(BENCHMARKS); do \
		printf '\n## %s\n\n' $$name; $(BIN)/python -m benchmarks.$$name || failed="$$failed $$name"; \
	done; test -z "$$failed" || { echo "Failed or missed a target:$$failed"; exit 1; }

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts

$(BIN)/pip:
	$(or $(PYTHON),$(error rulesref needs Python 3.11, 3.12 or 3.13)) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/.installed
