# The real hooks, macros and profile around a few tiny models. Tests copy the macros in.
name: longball
profile: longball
flags:
  send_anonymous_usage_stats: false
on-run-start:
  - create schema if not exists work.raw
  - create or replace table work.raw.files as select {{ env_var('SIMULATED', 'false') }} as is_simulated
  - "{{ import_libraries() }}"
on-run-end:
  - "{{ publish(results) }}"
models:
  +materialized: table
