models:
  - name: hr_forecast_backtest
    description: >-
      One row per finished, full-length season, horizon and model: a league forecast beside what
      happened.
    data_tests:
      - grain:
          arguments:
            columns: [season, horizon_days, model]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: horizon_days
        data_type: integer
        description: Days from the forecast to the season's last game.
      - name: model
        data_type: varchar
        description: '{{ doc("model") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: remaining_mean
        data_type: double
        description: Expected home runs in the team-games left.
      - name: remaining_q05
        data_type: integer
        description: The 5th percentile of the home runs to come.
      - name: remaining_q95
        data_type: integer
        description: The 95th percentile of the home runs to come.
      - name: actual_remaining
        data_type: integer
        description: Home runs really hit after that date.
      - name: p_at_most_actual
        data_type: double
        description: The chance that the forecast gave to that many or fewer.
      - name: is_covered
        data_type: boolean
        description: Whether the 90% interval held the outcome.
      - name: crps
        data_type: double
        description: Continuous ranked probability score, in home runs; lower is better.
      - name: interval_score
        data_type: integer
        description: >-
          The 90% interval's width, plus 20 times the distance by which it missed; lower is better.
