# The real hook, macro and profile around a few tiny models. Tests copy the macro in.
name: longball
profile: longball
flags:
  send_anonymous_usage_stats: false
on-run-start:
  - create schema if not exists work.raw
  - create or replace table work.raw.files as select {{ env_var('SIMULATED', 'false') }} as is_simulated
on-run-end:
  - "{{ publish(results) }}"
models:
  +materialized: table
