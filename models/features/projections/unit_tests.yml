unit_tests:
  - name: a_season_that_is_not_on_record_is_skipped
    model: feat_projections__seasons
    given:
      - input: ref('feat_projections__lines')
        format: csv
        rows: |
          season,teams,team_games,is_simulated,is_pitcher,hr_events,so_league
          2019,30,161.9,false,false,53,0.26
          2020,30,59.9,false,false,22,0.19
      - input: ref('int_seasons')
        rows:
          - {season: 2022, teams: 30, team_games: 860, team_games_left: 4000, is_simulated: false}
      - input: ref('int_games')
        rows:
          - {season: 2022, has_batter_lines: true}
    expect:
      # 2020 weighs 1 and 2019 weighs 0.4.
      format: csv
      rows: |
        season,is_projected,is_recorded,season_games,record_hr,so_league
        2019,false,true,162,,
        2020,true,true,60,53,0.26
        2021,true,false,162,53,0.21
        2022,true,false,162,53,0.21
