unit_tests:
  - name: statcast_games_take_retrosheet_ids
    description: >-
      A double-header is ordered by its box scores and not by game_pk, a game whose home side the
      sources dispute is still one game, and a game that Retrosheet lacks is named from that
      season's team code and home park.
    model: int_statcast_games
    given:
      - input: ref('int_statcast_events')
        format: csv
        rows: |
          game_pk,season,game_date,home_team,away_team,is_whole_game,at_bat_number,event
          1,2021,2021-05-01,NYY,BOS,true,1,home_run
          2,2021,2021-05-01,NYY,BOS,true,1,field_out
          3,2021,2021-05-02,BOS,NYY,true,1,field_out
          4,2021,2021-06-15,ATH,BOS,true,1,field_out
      - input: ref('int_retrosheet_games')
        format: csv
        rows: |
          game_id,game_date,game_number,home_team,away_team,park,home_ab,away_ab,home_hr,away_hr
          NYA202105011,2021-05-01,1,NYA,BOS,NYC21,0,1,0,0
          NYA202105012,2021-05-01,2,NYA,BOS,NYC21,0,1,0,1
          NYA202105020,2021-05-02,0,NYA,BOS,LON01,0,1,0,0
      - input: ref('event_types')
      - input: ref('team_aliases')
      - input: ref('home_parks')
      - input: ref('int_retrosheet_at_bats')
        rows: []
      - input: ref('stg_mlb__schedule')
        rows: []
    expect:
      format: csv
      rows: |
        game_pk,game_id,park
        1,NYA202105012,NYC21
        2,NYA202105011,NYC21
        3,NYA202105020,LON01
        4,OAK202106150,OAK01
