models:
  - name: feat_hr_forecast__batter_barrels
    description: One row per batter with tracked contact and date.
  - name: feat_hr_forecast__batter_history
    description: One row per batter and finished season.
  - name: feat_hr_forecast__batter_to_date
    description: One row per batter and date that he is forecast from.
  - name: feat_hr_forecast__batters
    description: One row per batter and date that he is forecast from.
  - name: feat_hr_forecast__dates
    description: One row per date that the league is forecast from.
  - name: feat_hr_forecast__days
    description: One row per calendar day of a season.
  - name: feat_hr_forecast__team_seasons
    description: One row per team and finished season.
  - name: feat_hr_forecast__teams
    description: One row per team and date that it is forecast from.
