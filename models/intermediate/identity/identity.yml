models:
  - name: int_retrosheet_games
    description: One row per game in an event file or a game log.
  - name: int_retrosheet_at_bats
    description: One row per Retrosheet turn at bat in Statcast's seasons, numbered as Savant does.
  - name: int_statcast_games
    description: One row per Statcast game, with its Retrosheet-style id and its park.
  - name: int_player_links
    description: One row per MLBAM id that the games themselves tie to a Retrosheet id.
  - name: int_statcast_names
    description: One row per MLBAM id in the Savant files.
  - name: int_player_records
    description: One row per source's record of a person.
  - name: int_retro_ids
    description: One row per Retrosheet id, with its player_id.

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

  - name: one_person_has_one_id
    description: >-
      A renamed Retrosheet id stays one person, the register outranks the games, and the games
      link a rookie whom the register lacks.
    model: int_player_records
    given:
      - input: ref('stg_register__people')
        format: csv
        rows: |
          key_person,mlbam_id,retro_id,bbref_id,mlb_played_last
          k1,11,new001,old01,1961
          k2,22,star001,star01,2024
      - input: source('lahman', 'lahman_people')
        format: csv
        rows: |
          lahman_id,bbref_id,retro_id
          star01,old01,old001
      - input: ref('int_player_links')
        rows:
          - {mlbam_id: 22, retro_id: other001}
          - {mlbam_id: 33, retro_id: rook001}
      - input: ref('stg_retrosheet__rosters')
        rows: [{retro_id: old001}, {retro_id: other001}, {retro_id: rook001}]
      - input: ref('int_statcast_names')
        rows: [{mlbam_id: 22}, {mlbam_id: 33}]
    expect:
      format: csv
      rows: |
        player_id,mlbam_id,retro_id
        old001,11,new001
        old001,,old001
        22,22,star001
        other001,,other001
        33,,rook001
        33,33,
