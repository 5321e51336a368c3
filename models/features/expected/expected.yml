models:
  - name: feat_expected__balls
    description: One row per batted ball, with what is known at contact and the bases it earned.

unit_tests:
  - name: expected_stats_learn_only_from_measured_tries_for_a_hit_in_whole_games
    model: feat_expected__balls
    given:
      - input: ref('int_batted_balls')
        format: csv
        rows: |
          at_bat_number,player_id,season,event,launch_speed,is_tracked,is_imputed,is_whole_game
          1,fast,2024,triple,100,true,false,true
          2,fast,2024,home_run,103,true,true,true
          3,fast,2024,sacrifice_bunt,30,true,false,true
          4,unknown,2024,sacrifice_fly,90,false,false,true
          5,unknown,2024,single,90,true,false,false
      - input: ref('event_types')
      - input: ref('feat_speed_iso__runners')
        format: csv
        rows: |
          player_id,season,sprint_speed,league_speed
          fast,2024,30,27
          unknown,2024,,27
    expect:
      format: csv
      rows: |
        at_bat_number,launch_speed,speed_above_league,total_bases,is_training
        1,100,3,3,true
        2,,3,4,true
        3,30,3,0,false
        4,,0,0,true
        5,90,0,1,false
