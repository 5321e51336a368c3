unit_tests:
  - name: statcast_games_take_retrosheet_ids
    description: >-
      A double-header is ordered by its box scores and not by game_pk, a game whose home side the
      sources dispute is still one game, and a game that Retrosheet lacks is named from that
      season's team code and home park. The schedule gives a neutral site and a double-header's
      order, which is otherwise a guess.
    model: int_statcast_game_ids
    given:
      - input: ref('int_statcast_events')
        format: sql
        rows: |
          select
              game_pk, 2021 as season, game_date::date as game_date, home_team, away_team,
              'regular' as game_type, range + 1 as at_bat_number,
              if(range = 0, first_event, 'field_out') as event
          from (values
              (1, '2021-05-01', 'NYY', 'BOS', 'home_run'), (2, '2021-05-01', 'NYY', 'BOS', 'field_out'),
              (3, '2021-05-02', 'BOS', 'NYY', 'field_out'), (4, '2021-06-15', 'ATH', 'BOS', 'field_out'),
              (5, '2021-06-16', 'ATH', 'BOS', 'field_out'), (6, '2021-06-16', 'ATH', 'BOS', 'field_out'),
              (7, '2021-06-17', 'ATH', 'BOS', 'field_out'), (8, '2021-06-17', 'ATH', 'BOS', 'field_out')
          ) as games (game_pk, game_date, home_team, away_team, first_event), range(60)
      - input: ref('int_retrosheet_games')
        format: csv
        rows: |
          game_id,game_date,game_number,home_team,away_team,park,home_ab,away_ab,home_hr,away_hr
          NYA202105011,2021-05-01,1,NYA,BOS,NYC21,0,60,0,0
          NYA202105012,2021-05-01,2,NYA,BOS,NYC21,0,60,0,1
          NYA202105020,2021-05-02,0,NYA,BOS,LON01,0,60,0,0
      - input: ref('event_types')
      - input: ref('team_aliases')
      - input: ref('home_parks')
      - input: ref('int_retrosheet_at_bats')
        rows: []
      - input: ref('stg_mlb__schedule')
        rows:
          - {game_pk: 7, game_date: 2021-06-17, game_number: 2, park: MEX02}
          - {game_pk: 8, game_date: 2021-06-17, game_number: 1}
    expect:
      format: csv
      rows: |
        game_pk,game_id,park,is_order_guessed
        1,NYA202105012,NYC21,false
        2,NYA202105011,NYC21,false
        3,NYA202105020,LON01,false
        4,OAK202106150,OAK01,false
        5,OAK202106161,OAK01,true
        6,OAK202106162,OAK01,true
        7,OAK202106172,MEX02,false
        8,OAK202106171,OAK01,false
