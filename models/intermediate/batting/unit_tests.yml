unit_tests:
  - name: averages_pool_at_bats_in_the_order_played
    description: >-
      Game 2 of a double-header comes second, a game without an at-bat takes a place in the
      window, the eighth game pushes out the first, and a new season starts afresh.
    model: int_batter_games
    given:
      - input: ref('int_players')
        rows: []
      - input: ref('int_games')
        format: csv
        rows: |
          game_id,season,game_date,game_number
          b,2101,2101-04-01,1
          a,2101,2101-04-01,2
          c,2101,2101-04-02,0
          d,2101,2101-04-03,0
          e,2101,2101-04-04,0
          f,2101,2101-04-05,0
          g,2101,2101-04-06,0
          h,2101,2101-04-07,0
          i,2102,2102-04-01,0
      - input: ref('int_batter_team_games')
        format: csv
        rows: |
          player_id,game_id,ab,h
          p,b,4,4
          p,a,4,0
          p,c,0,0
          p,d,2,1
          p,e,0,0
          p,f,0,0
          p,g,0,0
          p,h,10,0
          p,i,0,0
    expect:
      format: csv
      rows: |
        game_id,game_seq,season_avg,avg_7g
        b,1,1,1
        a,2,0.5,0.5
        c,3,0.5,0.5
        d,4,0.5,0.5
        e,5,0.5,0.5
        f,6,0.5,0.5
        g,7,0.5,0.5
        h,8,0.25,0.0625
        i,1,,
