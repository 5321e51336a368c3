seeds:
  - name: hr_forecast_hyperparameters
    description: >
      Fitted terms of the league and team forecasts. A vintage learnt only from seasons
      before its first_season. Regenerate with `longball reseed hr_forecast_hyperparameters`.
    config:
      column_types:
        subject: varchar
        first_season: integer
        term: varchar
        value: double
