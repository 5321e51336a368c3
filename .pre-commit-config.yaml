# The hooks run the versions pinned in .venv, as CI does. Run `make install` first.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        files: ^src/.*\.py$
        pass_filenames: false
      - id: sqlfluff
        name: sqlfluff
        entry: env LONGBALL_DB=target/lint.duckdb .venv/bin/sqlfluff lint
        language: system
        files: ^(models|analyses|tests/dbt)/.*\.sql$
        require_serial: true
      - id: table-reference
        name: table reference
        entry: make tables
        language: system
        files: ^models/marts/.*\.(yml|md)$
        pass_filenames: false
