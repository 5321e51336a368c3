unit_tests:
  - name: presavg_window_follows_the_batter_and_restarts_after_an_absence
    description: A walk, a double-header, a trade, a window of three, and three weeks away.
    model: feat_presavg__batter_games
    overrides:
      vars: {presavg_window: 3, presavg_absence_days: 10}
    given:
      - input: ref('int_batter_games')
        format: csv
        rows: |
          player_id,season,team,game_id,game_date,game_seq,ab,h
          a,2024,BOS,g1,2024-04-01,1,0,0
          a,2024,BOS,g3,2024-04-02,3,4,0
          a,2024,BOS,g2,2024-04-02,2,4,2
          a,2024,NYA,g4,2024-04-04,4,2,2
          a,2024,NYA,g5,2024-04-14,5,2,0
          a,2024,NYA,g6,2024-05-05,6,4,1
          a,2025,NYA,g7,2025-04-01,1,4,3
      - input: ref('int_pitcher_games')
        rows: []
    expect:
      format: csv
      rows: |
        game_id,ov_avg,window_avg,window_ab,is_fresh_start,next_h
        g1,,,0,false,2
        g2,0.5,0.5,4,false,0
        g3,0.25,0.25,8,false,2
        g4,0.4,0.4,10,false,0
        g5,0.3333333333333333,0.25,8,false,1
        g6,0.3125,0.25,4,true,
        g7,0.75,0.75,4,false,

  - name: presavg_streaks_follow_the_official_rule
    description: >
      The walker's game without an at-bat is passed over, and his streak lasts the winter. A
      sacrifice fly ends the flier's. Neither an unloaded season (veteran) nor an unloaded game of
      the team that he left (traded) or joined (arrival) is crossed, nor a partly loaded season
      with no game of his (returner). The benched batter's team has since played unseen.
    model: presavg_streaks
    overrides:
      vars: {presavg_min_streak: 1}
    given:
      - input: ref('feat_presavg__team_games')
        format: csv
        rows: |
          team_game_key,team,season,game_date,game_number
          1,BOS,2020,2020-09-01,0
          2,BOS,2023,2023-09-01,1
          3,BOS,2023,2023-09-01,2
          4,BOS,2023,2023-09-03,0
          5,BOS,2024,2024-04-01,0
          6,NYA,2023,2023-09-01,0
          7,NYA,2023,2023-09-03,0
          8,BOS,2022,2022-09-01,0
          9,TOR,2024,2024-03-30,0
      - input: ref('int_games')
        rows: [{game_date: 2024-04-01}]
      - input: ref('feat_presavg__unseen_games')
        format: sql
        rows: >
          select
            unnest(['NYA', 'TOR']) as team, 0 as game_number,
            unnest([date '2023-09-02', date '2024-03-31']) as game_date
      - input: ref('fit_presavg__games')
        format: csv
        rows: |
          player_id,season,game_seq,team_game_key,game_id,ab,h,sf,next_ab,neutral_hit_probability
          walker,2023,1,2,g2,2,1,0,0,0.5
          walker,2023,2,3,g3,0,0,0,1,0.5
          walker,2023,3,4,g4,1,1,0,,0.5
          walker,2024,1,5,g5,2,2,0,,0.5
          flier,2023,1,2,g2,1,1,0,0,0.5
          flier,2023,2,3,g3,0,0,1,1,0.5
          flier,2023,3,4,g4,1,1,0,,0.5
          veteran,2020,1,1,g1,1,1,0,,0.5
          veteran,2023,1,2,g2,1,1,0,,0.5
          traded,2023,1,6,g6,1,1,0,1,0.5
          traded,2023,2,4,g4,1,1,0,,0.5
          arrival,2023,1,2,g2,1,1,0,1,0.5
          arrival,2023,2,7,g7,1,1,0,,0.5
          returner,2022,1,8,g8,1,1,0,,0.5
          returner,2024,1,5,g5,1,1,0,,0.5
          benched,2024,1,9,g9,1,1,0,,0.5
      - input: ref('int_batter_seasons')
        format: csv
        rows: |
          player_id,season
          walker,2023
          flier,2023
          veteran,2020
          veteran,2023
          traded,2023
          arrival,2023
          returner,2022
          returner,2024
          benched,2024
    expect:
      format: csv
      rows: |
        player_id,start_game_id,end_game_id,games,status,probability
        walker,g2,g5,3,active,0.28125
        flier,g2,g2,1,ended,0.5
        flier,g4,g4,1,cut_off,0.5
        veteran,g1,g1,1,cut_off,0.5
        veteran,g2,g2,1,cut_off,0.5
        traded,g6,g6,1,cut_off,0.5
        traded,g4,g4,1,cut_off,0.5
        arrival,g2,g2,1,cut_off,0.5
        arrival,g7,g7,1,cut_off,0.5
        returner,g8,g8,1,cut_off,0.5
        returner,g5,g5,1,active,0.5
        benched,g9,g9,1,cut_off,0.5
