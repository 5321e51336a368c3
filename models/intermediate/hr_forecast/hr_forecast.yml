models:
  - name: int_team_season_totals
    description: One row per team and finished season.
  - name: int_batter_history
    description: One row per batter and finished season.
    config:
      materialized: ephemeral
  - name: int_batter_barrels
    description: One row per batter with tracked contact and date.
    config:
      materialized: ephemeral
  - name: int_batter_to_date
    description: One row per batter and date that he is forecast from.
    config:
      materialized: ephemeral
  - name: int_forecast_days
    description: One row per calendar day of a season.
  - name: int_forecast_dates
    description: One row per date that the league is forecast from.
  - name: int_forecast_teams
    description: One row per team and date that it is forecast from.
  - name: int_forecast_batters
    description: One row per batter and date that he is forecast from.
  - name: int_hr_forecast__scores
    config:
      materialized: ephemeral
  - name: int_hr_forecast__status
    config:
      materialized: ephemeral
