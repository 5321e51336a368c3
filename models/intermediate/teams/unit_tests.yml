unit_tests:
  - name: a_team_keeps_its_franchise_when_its_code_changes
    description: Lahman ends in 2024. The Athletics move, the Cubs go on, and a new team joins.
    model: int_teams
    given:
      - input: ref('team_names')
      - input: ref('stg_lahman__teams')
        format: csv
        rows: |
          team,season,name,bbref_team,franchise_id,league
          OAK,2024,Oakland Athletics,OAK,OAK,AL
          CHN,2024,Chicago Cubs,CHC,CHC,NL
      - input: ref('stg_retrosheet__teams')
        rows: [{team: NEW, season: 2025, league: NL, city: New, nickname: Nine}]
      - input: ref('int_all_games')
        rows: [{season: 2025, home_team: ATH, away_team: CHN}]
      - input: ref('stg_mlb__schedule')
        rows: [{season: 2025, home_team: NEW, away_team: CHN}]
      - input: ref('stg_retrosheet__schedules')
        rows: []
    expect:
      format: csv
      rows: |
        team,season,team_name,abbreviation,franchise_id,league
        OAK,2024,Oakland Athletics,OAK,OAK,AL
        CHN,2024,Chicago Cubs,CHC,CHC,NL
        ATH,2025,Athletics,ATH,OAK,AL
        CHN,2025,Chicago Cubs,CHC,CHC,NL
        NEW,2025,New Nine,NEW,NEW,NL
