models:
  - name: hr_forecast_totals
    description: >-
      One row per date that teams are forecast from: how the league's home runs to come divide among
      teams and batters.
    data_tests:
      - grain:
          arguments:
            columns: [season, as_of_date]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: league_remaining
        data_type: double
        description: The league's home runs to come, by the longball model.
      - name: teams_remaining
        data_type: double
        description: The sum of those in team_hr_forecasts.
      - name: batters_remaining
        data_type: double
        description: >-
          The sum of those in batter_hr_forecasts. NULL unless every game that the league's
          forecast counts as played has its batters' lines.
      - name: yet_to_appear_remaining
        data_type: double
        description: >-
          The rest of the league's, to be hit by batters who have not yet played that season:
          newcomers, and those who are hurt or in the minors.
