unit_tests:
  - name: speed_hits_say_why_they_are_not_modelled
    model: feat_speed_iso__hits
    given:
      - input: ref('int_batted_balls')
        format: csv
        rows: |
          at_bat_number,player_id,season,event,is_tracked,spray_angle,is_imputed,is_whole_batter_game
          1,fast,2024,triple,true,10,false,true
          2,fast,2024,double,false,10,false,true
          3,fast,2024,double,true,,false,true
          4,fast,2024,single,true,10,true,true
          5,unknown,2024,single,true,10,false,true
          6,fast,2024,home_run,true,10,false,true
          7,fast,2024,double,true,10,false,false
      - input: ref('feat_speed_iso__runners')
        format: sql
        rows: |
          select 2024 as season, 27.0 as league_speed, *
          from (values ('fast', 30.0), ('unknown', null)) as runners (player_id, sprint_speed)
    expect:
      format: csv
      rows: |
        at_bat_number,extra_bases,handling,is_usable,has_sprint_speed,sprint_speed
        1,2,modelled,true,true,30
        2,1,untracked,false,true,30
        3,1,untracked,false,true,30
        4,0,imputed,false,true,30
        5,0,no_sprint_speed,true,false,27

  - name: speed_is_carried_forward_two_seasons_at_most
    model: feat_speed_iso__runners
    given:
      - input: ref('int_statcast_batter_seasons')
        format: csv
        rows: |
          player_id,season,ab,doubles,triples,hr
          regular,2023,500,30,2,10
          regular,2024,50,1,0,0
          regular,2026,500,0,0,0
          returned,2023,100,0,0,0
          rookie,2022,10,0,0,0
          walker,2023,0,0,0,0
      - input: ref('int_sprint_speeds')
        format: csv
        rows: |
          player_id,season,sprint_speed,competitive_runs
          returned,2020,29,100
          regular,2023,28,300
          rookie,2023,24,100
    expect:
      format: csv
      rows: |
        player_id,season,extra_bases,sprint_speed,league_speed,speed_source
        regular,2023,64,28,27,measured
        regular,2024,1,28,27,earlier_season
        returned,2023,0,,27,none
        rookie,2022,0,,29,none
