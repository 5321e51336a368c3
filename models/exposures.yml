exposures:
  - name: report
    label: The HTML report
    type: dashboard
    description: The offline page that `longball report` writes from the published file.
    owner:
      name: longball
    depends_on:
      - ref('batted_balls')
      - ref('batter_games')
      - ref('batter_hr_forecasts')
      - ref('batter_matchups')
      - ref('batter_projections')
      - ref('batter_seasons')
      - ref('batter_splits')
      - ref('batter_team_seasons')
      - ref('data_coverage')
      - ref('data_issues')
      - ref('games')
      - ref('home_runs')
      - ref('hr_forecast_backtest')
      - ref('hr_forecasts')
      - ref('hr_value_base_states')
      - ref('hr_value_seasons')
      - ref('layer_status')
      - ref('matchup_calibration')
      - ref('model_scores')
      - ref('parks')
      - ref('phr_batter_seasons')
      - ref('phr_coefficients')
      - ref('phr_contributions')
      - ref('pitcher_seasons')
      - ref('players')
      - ref('presavg_batter_games')
      - ref('presavg_calibration')
      - ref('presavg_form_effect')
      - ref('presavg_hot_and_cold')
      - ref('presavg_streaks')
      - ref('run_expectancy')
      - ref('speed_classifier_confusion')
      - ref('speed_classifier_curves')
      - ref('speed_classifier_histograms')
      - ref('speed_classifier_projections')
      - ref('speed_classifier_scores')
      - ref('speed_iso_batter_seasons')
      - ref('speed_iso_curves')
      - ref('speed_iso_league')
      - ref('team_hr_forecasts')
      - ref('team_seasons')
      - ref('teams')
      - ref('xhr_batted_balls')
      - ref('xhr_batter_parks')
      - ref('xhr_calibration')

  - name: bi_tools
    label: BI tools and SQL
    type: application
    description: >-
      Superset, Tableau and the like, connected read-only to the published file. They can read
      every mart; these are the tables to start from.
    owner:
      name: longball
    depends_on:
      - ref('base_state_frequencies')
      - ref('batted_balls')
      - ref('batter_games')
      - ref('batter_seasons')
      - ref('data_coverage')
      - ref('hr_forecasts')
      - ref('hr_value_seasons')
      - ref('layer_status')
      - ref('model_scores')
      - ref('phr_batter_seasons')
      - ref('phr_coefficients')
      - ref('players')
      - ref('plays')
      - ref('presavg_batter_games')
      - ref('run_expectancy')
      - ref('speed_iso_curves')
      - ref('team_games')
