models:
  - name: feat_hr_forecast__dates
    description: One row per date that the league is forecast from.
  - name: feat_hr_forecast__days
    description: One row per calendar day of a season.
  - name: feat_hr_forecast__team_seasons
    description: One row per team and finished season.
  - name: feat_hr_forecast__teams
    description: One row per team and date that it is forecast from.
