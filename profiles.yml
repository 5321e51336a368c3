longball:
  target: local
  outputs:
    local:
      type: duckdb
      # dbt builds in a work database beside LONGBALL_DB, so a BI tool never locks it out.
      path: ":memory:"
      database: work
      attach:
        - path: "{{ env_var('LONGBALL_DB', 'longball.duckdb') }}.work/work.duckdb"
          alias: work
      threads: 3
      plugins:
        - module: longball.plugin
