unit_tests:
  - name: batters_share_the_leagues_total_only_over_the_same_games
    description: By June 1, twenty more games are known from a game log alone.
    model: hr_forecast_totals
    given:
      - input: ref('hr_forecasts')
        rows:
          - {as_of_date: 2030-05-01, model: longball, remaining_mean: 50}
          - {as_of_date: 2030-06-01, model: longball, remaining_mean: 30}
      - input: ref('team_hr_forecasts')
        rows:
          - {as_of_date: 2030-05-01, team: A, games_to_date: 10, hr_to_date: 10, final_mean: 60}
          - {as_of_date: 2030-06-01, team: A, games_to_date: 30, hr_to_date: 30, final_mean: 60}
      - input: ref('batter_hr_forecasts')
        rows:
          - {as_of_date: 2030-05-01, team: A, games_to_date: 10, hr_to_date: 10, final_mean: 55}
          - {as_of_date: 2030-06-01, team: A, games_to_date: 10, hr_to_date: 10, final_mean: 55}
    expect:
      format: csv
      rows: |
        as_of_date,teams_remaining,batters_remaining,yet_to_appear_remaining
        2030-05-01,50,45,5
        2030-06-01,30,,
