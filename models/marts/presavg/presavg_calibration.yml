models:
  - name: presavg_calibration
    description: >
      One row per sample and tenth of hit_probability: predicted against observed in the next game,
      for batters with 50 at-bats, in seasons that the parameters were not fitted to.
    data_tests:
      - grain:
          arguments:
            columns: [sample, decile]
    columns:
      - name: sample
        data_type: varchar
        description: The seasons, as in model_scores.
      - name: decile
        data_type: integer
        description: 1 for the lowest tenth of forecasts, 10 for the highest.
      - name: at_bats
        data_type: integer
        description: At-bats that were forecast.
      - name: predicted
        data_type: double
        description: Mean hit_probability over those at-bats.
      - name: observed
        data_type: double
        description: Hits per at-bat.
