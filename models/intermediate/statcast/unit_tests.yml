unit_tests:
  - name: barrels_and_pulled_balls
    description: >-
      Speed is rounded before the barrel rule, Savant's own label wins, and pull depends on the side.
    model: int_statcast_plays
    given:
      - input: ref('event_types')
      - input: ref('int_players')
        rows: [{player_id: p, mlbam_id: 1}]
      - input: ref('int_statcast_games')
        rows: [{game_pk: 1}]
      - input: ref('int_statcast_states')
        rows: []
      - input: ref('int_statcast_batter_games')
        rows: []
      - input: ref('int_statcast_turns')
        format: csv
        rows: |
          game_pk,at_bat_number,has_outcome,event
          1,1,true,double
          1,2,true,double
          1,3,true,double
          1,4,true,single
          1,5,true,single
          1,6,true,strikeout
      - input: ref('int_statcast_events')
        format: csv
        rows: |
          game_pk,batter,at_bat_number,event,stand,launch_speed,launch_angle,launch_speed_angle,hc_x,hc_y
          1,1,1,double,R,97.5,28,,60,100
          1,1,2,double,L,97.4,28,,60,100
          1,1,3,double,L,97.4,28,6,190,100
          1,1,4,single,R,110,3,,120,100
          1,1,5,single,R,,,,,
          1,1,6,strikeout,R,105,28,,,
    expect:
      format: csv
      rows: |
        at_bat_number,is_barrel,is_pulled
        1,true,true
        2,false,false
        3,true,true
        4,false,false
        5,,
        6,false,
