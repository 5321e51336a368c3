unit_tests:
  - name: filled_in_launch_values_are_flagged
    description: >-
      Ten balls on one exact pair stand out from a neighbour, and so does an early ball without a
      distance, unless its export has no distances at all.
    model: int_batted_balls
    given:
      - input: ref('int_statcast_plays')
        format: csv
        rows: |
          game_type,document,season,is_in_play,launch_speed,launch_angle,hit_distance
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,80,69,90
          regular,a,2024,true,81,69,
          regular,b,2016,true,90,15,
          regular,b,2016,true,91,15,250
          regular,c,2016,true,92,15,
    expect:
      format: csv
      rows: |
        launch_speed,is_imputed
        80,true
        80,true
        80,true
        80,true
        80,true
        80,true
        80,true
        80,true
        80,true
        80,true
        81,false
        90,true
        91,false
        92,false
