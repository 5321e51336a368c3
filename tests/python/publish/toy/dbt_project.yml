# The real hooks, macros and profile around a few tiny models. Tests copy the macros in.
name: longball
profile: longball
flags:
  send_anonymous_usage_stats: false
on-run-start:
  - create schema if not exists work.raw
  - create or replace table work.raw.files as select {{ env_var('SIMULATED', 'false') }} as is_simulated
  - "{{ start_run(loads_files=false) }}"
on-run-end:
  - "{{ finish_run(results) }}"
models:
  +materialized: reused
