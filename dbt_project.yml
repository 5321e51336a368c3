name: longball
version: 0.2.1
profile: longball
require-dbt-version: ">=1.11.0"

model-paths: [models, python_models]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false
  # A line for each step. `--log-level-file debug` adds dbt's inner workings, and a second or so.
  log_level_file: info
  skip_nodes_if_on_run_start_fails: true

on-run-start:
  - "{{ check_vars() }}"
  - "{{ start_run() }}"

on-run-end:
  - "{{ finish_run(results) }}"

# macros/vars.sql says what each may hold.
vars:
  # Build the warehouse as it stood after this date (YYYY-MM-DD); null uses everything loaded.
  as_of: null

  # Predicted home runs
  # Inputs of pHR: "article" for the article's six, "selected" for what its procedure picks here.
  phr_variables: article
  # Seasons that pHR is fitted to; an empty list takes every loaded season that is fit to use.
  phr_training_seasons: []
  # Batted balls that a batter-season needs to enter the fit.
  phr_min_batted_balls: 150

  # Sprint speed and ISO
  # Also run the twelve-classifier comparison, which takes a minute or more.
  speed_compare_classifiers: false

  # Home-run forecast
  # Dates (YYYY-MM-DD) whose whole predictive distribution is kept, besides the latest.
  forecast_distribution_dates: []

  # PresAvg
  # Weight of RecAvg; the season average takes the rest.
  presavg_recent_weight: 0.6
  # Games in the rolling average that the filter observes.
  presavg_window: 7
  # How much of the hidden state carries over from one game to the next.
  presavg_phi: 0.89
  # Standard deviation of the hidden state's step between games.
  presavg_state_noise: 0.032
  # Standard deviation of a 25-at-bat rolling average around the hidden state.
  presavg_observation_noise: 0.088
  # "kalman" (exact, Gaussian), or particles with "gaussian" or "student_t" noise.
  presavg_filter: kalman
  # Particles per batter, when presavg_filter is not "kalman".
  presavg_particles: 1000
  # Days without a plate appearance after which the rolling average and its filter start afresh.
  presavg_absence_days: 10
  # A batter is on the hot and cold list if he has played in this many days up to the latest date.
  presavg_active_days: 7
  # Games that a hitting streak needs to be listed.
  presavg_min_streak: 5

models:
  longball:
    # A table that is made again only as far as its inputs changed; see docs/refresh.md.
    +materialized: reused
    +schema: internal
    staging:
      +materialized: reused_view
    marts:
      # Every model here is published.
      +schema: marts
      +tags: [published]
      +contract:
        enforced: true
    quality:
      published:
        +schema: marts
        +tags: [published]
        +contract:
          enforced: true

seeds:
  longball:
    # Otherwise a seed keeps its old columns after an upgrade.
    +full_refresh: true
    +schema: internal

unit_tests:
  longball:
    # They check longball's code and not the user's data, so only `make test` asks for them.
    +enabled: "{{ env_var('LONGBALL_UNIT_TESTS', '0') == '1' }}"
