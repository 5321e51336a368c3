models:
  - name: phr_next_season
    description: >-
      One row per predictor: how well it foretells the next season's HR/PA, for batters who qualify
      in both. Empty with fewer than 30 of them.
    data_tests:
      - grain:
          arguments:
            columns: [predictor]
    columns:
      - name: predictor
        data_type: varchar
        description: >-
          The season's `hr`, `phr`, `xhr` or `neutral_xhr` per PA, or the `marcel` projection from
          the last three seasons.
      - name: first_season
        data_type: integer
        description: The first season predicted from.
      - name: last_season
        data_type: integer
        description: The last season predicted from.
      - name: batters
        data_type: integer
        description: Pairs of seasons.
      - name: r2
        data_type: double
        description: Squared correlation with the next season's HR/PA.
      - name: rmse
        data_type: double
        description: Root mean squared error in HR/PA, with no regression to the mean added.
      - name: rmse_standard_error
        data_type: double
        description: The standard error of rmse.
