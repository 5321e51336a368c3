unit_tests:
  - name: a_team_keeps_its_power_under_a_new_code
    model: feat_hr_forecast__teams
    given:
      - input: ref('feat_hr_forecast__days')
        rows:
          - {season: 2025, game_date: 2025-05-01, is_forecast: true, is_full_season: false}
      - input: ref('int_team_games')
        rows:
          - {season: 2025, game_date: 2025-04-01, team: ATH, hr: 2}
      - input: ref('int_unplayed_games')
        rows: []
      - input: ref('int_seasons')
        rows:
          - {season: 2025, games_left_source: played}
      - input: ref('int_teams')
        rows:
          - {season: 2024, team: OAK, franchise_id: OAK}
          - {season: 2024, team: SEA, franchise_id: SEA}
          - {season: 2025, team: ATH, franchise_id: OAK}
      - input: ref('feat_hr_forecast__team_seasons')
        rows:
          - {season: 2024, team: OAK, games: 162, hr: 250}
          - {season: 2024, team: SEA, games: 162, hr: 150}
    expect:
      rows:
        - {team: ATH, hr: 2, last_season_power: 1.25, record_hr: 250}
