PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile
READY := .venv/.installed

.PHONY: build test lint lint-python lint-sql bench tables install pins

build: $(READY)
	@$(BIN)/longball build

# The workers fill the cores, so threads of BLAS or OpenMP would only spin beside them.
test: $(READY)
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

lint: lint-python lint-sql

lint-python: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# SQLFluff compiles the models through dbt, so it gets a work database of its own.
lint-sql: $(READY)
	LONGBALL_DB=target/lint.duckdb $(BIN)/sqlfluff lint --processes 0 models analyses tests/dbt

bench: $(READY)
	$(BIN)/python benchmarks $(PARTS)

tables: $(READY)
	$(BIN)/python scripts/table_reference.py docs/tables.md

install: $(READY)

# The older DuckDBs stand in for BI drivers in the tests, so they are kept off the import path.
$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit( \
		"longball needs Python 3.11 to 3.13. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --requirement requirements.txt
	$(INSTALL) --no-build-isolation --editable .
	@# On every core, unlike pip. Without bytecode dbt is half as slow again.
	$(BIN)/python -W ignore -m compileall -qq -j 0 -x '/tests/' .venv/lib || true
	$(INSTALL) --upgrade --target .venv/clients/oldest duckdb==1.1.3
	$(INSTALL) --upgrade --target .venv/clients/newest duckdb==1.5.6
	touch $@

# Needs uv. Pins that still fit pyproject.toml are kept.
pins:
	uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--no-annotate --custom-compile-command 'make pins' --quiet --output-file requirements.txt
