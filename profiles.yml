longball:
  target: local
  outputs:
    local:
      type: duckdb
      path: ":memory:"
      # dbt builds in a work database beside LONGBALL_DB, so a BI tool never locks it out.
      # The plugin attaches that file as "work"; this entry only declares the name to dbt.
      database: work
      attach:
        - path: ":memory:"
          alias: work
      threads: 3
      plugins:
        - module: longball.warehouse.plugin
