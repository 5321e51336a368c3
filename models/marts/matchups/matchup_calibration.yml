models:
  - name: matchup_calibration
    description: >
      One row per sample of seasons, outcome and tenth of the forecasts in batter_matchups: what
      was forecast beside what happened.
    data_tests:
      - grain:
          arguments:
            columns: [sample, outcome, decile]
    columns:
      - name: sample
        data_type: varchar
        description: The seasons, named as in model_scores.
      - name: outcome
        data_type: varchar
        description: >
          `hit` for p_hit, `hr` for p_hr.
      - name: decile
        data_type: integer
        description: 1 for the lowest tenth of the forecasts, 10 for the highest.
      - name: games
        data_type: integer
        description: Batter-games.
      - name: predicted
        data_type: double
        description: Their mean forecast.
      - name: observed
        data_type: double
        description: The share of them with at least one.
