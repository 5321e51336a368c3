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

  - name: presavg_runs_follow_the_official_rule
    description: >
      The walker's game without an at-bat is passed over. A sacrifice fly ends the flier's run. An
      unloaded game of the team that he left (traded) or joined (arrival) is not crossed. Of the
      slumper's short runs, only the first is kept.
    model: feat_presavg__runs
    overrides:
      vars: {presavg_min_streak: 2}
    given:
      - input: ref('int_games')
        format: csv
        rows: |
          game_id,game_order
          g1,10
          g2,20
          g3,30
          g4,40
      - input: ref('feat_presavg__unseen_games')
        rows: [{unseen_team: NYA, unseen_order: 15}]
      - input: ref('int_batter_games')
        format: csv
        rows: |
          player_id,season,game_seq,game_id,team,ab,h,sf
          walker,2023,1,g1,BOS,2,1,0
          walker,2023,2,g2,BOS,0,0,0
          walker,2023,3,g3,BOS,4,2,0
          flier,2023,1,g1,BOS,1,1,0
          flier,2023,2,g2,BOS,0,0,1
          flier,2023,3,g3,BOS,1,1,0
          traded,2023,1,g1,NYA,1,1,0
          traded,2023,2,g2,BOS,1,1,0
          arrival,2023,1,g1,BOS,1,1,0
          arrival,2023,2,g2,NYA,1,1,0
          slumper,2023,1,g1,BOS,4,0,0
          slumper,2023,2,g2,BOS,4,1,0
          slumper,2023,3,g3,BOS,4,0,0
          slumper,2023,4,g4,BOS,4,0,0
    expect:
      format: csv
      rows: |
        player_id,run_number,h,last_hit_seq,is_ended,is_open
        walker,0,3,3,false,true
        flier,0,1,1,true,false
        flier,1,1,3,false,true
        traded,0,1,1,false,false
        traded,1,1,2,false,true
        arrival,0,1,1,false,false
        arrival,1,1,2,false,true
        slumper,0,0,,true,false

  - name: presavg_streaks_cross_only_the_winters_that_are_known
    description: >
      The walker's streak lasts the winter. None crosses an unloaded season (veteran), or a partly
      loaded one with no game of his (returner). The benched batter's team has since played unseen.
    model: feat_presavg__winter_streaks
    overrides:
      vars: {presavg_min_streak: 1}
    given:
      - input: ref('int_games')
        rows: [{game_date: 1800-01-10}]
      - input: ref('feat_presavg__unseen_games')
        rows:
          - {season: 2023, unseen_team: NYA, unseen_order: 45}
          - {season: 2024, unseen_team: TOR, unseen_order: 80}
      - input: ref('feat_presavg__runs')
        format: sql
        rows: >
          select
            *, 0 as run_number, 1 as first_hit_seq, 1 as last_hit_seq, len(at_bats) as h,
            first_team as last_team, first_order as last_order, false as is_ended, true as is_open
          from (values
            ('veteran', 2020, [1], 'BOS', 10), ('returner', 2022, [1], 'BOS', 20),
            ('veteran', 2022, [1], 'BOS', 20), ('walker', 2023, [1, 2], 'BOS', 50),
            ('walker', 2024, [2], 'BOS', 70), ('returner', 2024, [1], 'BOS', 70),
            ('benched', 2024, [1], 'TOR', 70)
          ) as runs (player_id, season, at_bats, first_team, first_order)
    expect:
      format: csv
      rows: |
        player_id,start_season,season,streak_h,status
        walker,2023,2024,3,active
        veteran,2020,2020,1,cut_off
        veteran,2022,2022,1,cut_off
        returner,2022,2022,1,cut_off
        returner,2024,2024,1,active
        benched,2024,2024,1,cut_off

  - name: a_streak_over_the_winter_has_the_odds_of_its_first_season
    description: A .500 hitter has hits in games of 1, 2 and 2 at-bats at 1/2 x 3/4 x 3/4.
    model: presavg_streaks
    given:
      - input: ref('feat_presavg__runs')
        rows: []
      - input: ref('feat_presavg__winter_streaks')
        format: sql
        rows: >
          select
            'walker' as player_id, 2023 as start_season, 2024 as season, 1 as start_seq,
            1 as end_seq, [1, 2, 2] as streak_at_bats, 3 as streak_h, 'active' as status
      - input: ref('fit_presavg__games')
        format: csv
        rows: |
          player_id,season,game_seq,game_id,neutral_hit_probability,neutral_sd
          walker,2023,1,g5,0.5,0
          walker,2024,1,g7,0.2,0
      - input: ref('int_batter_seasons')
        format: csv
        rows: |
          player_id,season,ab,h
          walker,2023,2,1
          walker,2024,5,1
    expect:
      format: csv
      rows: |
        player_id,start_game_id,end_game_id,games,probability_at_season_avg
        walker,g5,g7,3,0.28125
