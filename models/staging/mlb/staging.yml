models:
  - name: stg_mlb__schedule
    description: >
      One row per game of MLB's schedule, merged from every file. Start times are UTC, and
      pitchers are the probable starters, by MLBAM id. Under as_of, results end on that date,
      and pitchers and line-ups a day later.
  - name: stg_mlb__games
    description: One row per game that a schedule file lists, and season.
  - name: stg_mlb__lineups
    description: One row per game, side and slot of a posted line-up.

unit_tests:
  - name: schedule_files_merge
    description: >
      File 3 is the newest and was saved without pitchers or line-ups. Game 1 keeps its line-up
      and loses a withdrawn starter. Game 2 was rained out and takes nothing to its new day.
      Game 3 was resumed as a second game, elsewhere. Game 4 stays finished, and game 5 is
      between stand-ins.
    model: stg_mlb__schedule
    given:
      - input: source('files', 'files')
        format: csv
        rows: |
          file_id,path,modified_at
          1,a,2030-05-01
          2,b,2030-05-02
          3,c,2030-05-03
      - input: ref('team_aliases')
        format: csv
        rows: |
          alias,first_season,last_season,team
          1,2000,2099,AAA
      - input: ref('mlb_venues')
        format: csv
        rows: |
          venue_id,park,park_name
          7,AAA01,Old Field
      - input: source('mlb', 'mlb_schedule')
        format: csv
        rows: |
          file_id,game_pk,game_type,listed_date,game_date,game_number,status,venue_id,home_score,home_pitcher_id,home_lineup_ids,home_team_id,away_team_id,season,is_final
          1,1,regular,2030-05-03,2030-05-03,0,Scheduled,7,,70,[11],1,1,2030,false
          2,1,regular,2030-05-03,2030-05-03,0,Scheduled,7,,,[12],1,1,2030,false
          3,1,regular,2030-05-03,2030-05-03,0,In Progress,7,2,,,1,1,2030,false
          1,2,regular,2030-05-01,2030-05-01,0,Scheduled,7,,71,[11],1,1,2030,false
          2,2,regular,2030-06-01,2030-06-01,2,Scheduled,8,,,,1,1,2030,false
          3,2,regular,2030-05-01,2030-06-01,0,Postponed,7,,,[11],1,1,2030,false
          1,3,regular,2030-04-01,2030-04-01,0,Suspended,7,1,,,1,1,2030,false
          3,3,regular,2030-05-02,2030-04-01,2,Final,8,5,,,1,1,2030,true
          2,4,postseason,2030-05-01,2030-05-01,0,Final,7,3,72,,1,1,2030,true
          3,4,postseason,2030-05-01,2030-05-01,0,Scheduled,7,,,,1,1,2030,false
          3,5,postseason,2030-10-01,2030-10-01,0,Scheduled,,,,,4944,1,2030,false
    expect:
      format: csv
      rows: |
        game_pk,game_date,game_number,status,park,home_score,home_pitcher_id,home_lineup_ids
        1,2030-05-03,0,In Progress,AAA01,,,[12]
        2,2030-06-01,2,Scheduled,MLB8,,,
        3,2030-04-01,0,Final,AAA01,5,,
        4,2030-05-01,0,Final,AAA01,3,72,

  - name: schedule_as_of_knows_only_the_next_days_lineups
    model: stg_mlb__schedule
    overrides:
      vars: {as_of: "2030-05-01"}
    given:
      - input: source('files', 'files')
        rows: [{file_id: 1}]
      - input: ref('team_aliases')
        rows: [{alias: "1", first_season: 2000, last_season: 2099, team: AAA}]
      - input: ref('mlb_venues')
        rows: []
      - input: source('mlb', 'mlb_schedule')
        format: csv
        rows: |
          file_id,game_pk,game_type,listed_date,game_date,status,is_final,home_score,home_pitcher_id,home_lineup_ids,home_team_id,away_team_id,season
          1,1,regular,2030-05-01,2030-05-01,Final,true,1,70,[11],1,1,2030
          1,2,regular,2030-05-02,2030-05-02,Final,true,2,71,[12],1,1,2030
          1,3,regular,2030-05-03,2030-05-03,Final,true,3,72,[13],1,1,2030
          1,4,postseason,2030-10-01,2030-10-01,Final,true,4,73,[14],1,1,2030
    expect:
      format: csv
      rows: |
        game_pk,status,is_final,home_score,home_pitcher_id,home_lineup_ids
        1,Final,true,1,70,[11]
        2,Scheduled,false,,71,[12]
        3,Scheduled,false,,,

  - name: lineups_are_in_batting_order
    model: stg_mlb__lineups
    given:
      - input: ref('stg_mlb__schedule')
        rows:
          - {game_pk: 1, away_team: AAA, away_lineup_ids: "[12, 11]", away_lineup_names: "[Bo, Al]"}
    expect:
      format: csv
      rows: |
        game_pk,side,team,slot,mlbam_id,player_name
        1,away,AAA,1,12,Bo
        1,away,AAA,2,11,Al
