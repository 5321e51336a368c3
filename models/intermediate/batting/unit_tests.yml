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
          player_id,game_id,pa,ab,h
          p,b,10,4,4
          p,a,10,4,0
          p,c,10,0,0
          p,d,10,2,1
          p,e,10,0,0
          p,f,10,0,0
          p,g,10,0,0
          p,h,10,10,0
          p,i,10,0,0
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

  - name: runs_and_steals_go_to_the_runner
    description: >-
      In game E a pinch runner steals and scores on a home run. Statcast's game S names only one of
      two runs, so nobody's runs are known there, and it cannot tell steals.
    model: int_batter_team_games
    given:
      - input: ref('int_all_games')
        format: csv
        rows: |
          game_id,home_team,home_score,source,has_batter_lines
          E,T,2,retrosheet_events,true
          S,T,2,statcast,true
      - input: ref('int_plate_appearances')
        format: csv
        rows: |
          game_id,team,player_id,event,rbi,is_ibb_known
          E,T,slow,single,0,true
          E,T,slugger,home_run,2,true
          S,T,slugger,home_run,2,false
          S,T,slugger,reached_on_error,,false
      - input: ref('int_plays')
        format: csv
        rows: |
          game_id,team,player_id,runs_on_play,batter_destination,runner_1_id,runner_1_destination,runner_1_sb,runner_2_id,runner_2_destination
          E,T,slugger,0,,fast,2,true,,
          E,T,slugger,2,4,,,false,fast,4
          S,T,slugger,2,4,,,,,
    expect:
      format: csv
      rows: |
        game_id,player_id,pa,r,rbi,rbi_at_least,sb,ibb
        E,slow,1,0,0,0,0,0
        E,fast,0,1,0,,1,0
        E,slugger,1,1,2,2,0,0
        S,slugger,2,,,2,,

  - name: loaded_games_are_shown_and_lahman_is_history
    description: >-
      2022 has no games and 2025 no Lahman. Of 2024 all of one batter is loaded, whose steals Lahman
      supplies, a part of another, and a few turns of a third who cannot be matched with Lahman.
    model: int_batting_lines
    given:
      - input: ref('int_lahman_ids')
        rows: [{lahman_id: a, player_id: all}, {lahman_id: p, player_id: part}]
      - input: ref('stg_lahman__batting')
        format: csv
        rows: |
          lahman_id,season,team,ab,sb
          a,2022,T,300,3
          a,2024,T,400,4
          p,2024,T,500,5
      - input: ref('stg_lahman__postseason_batting')
        rows: []
      - input: ref('int_seasons')
        rows: [{season: 2024, is_fully_loaded: false}]
      - input: ref('int_batter_team_games')
        format: csv
        rows: |
          player_id,season,game_type,team,pa
          all,2024,regular,T,400
          part,2024,regular,T,50
          unmatched,2024,regular,T,4
          all,2025,regular,T,60
    expect:
      format: csv
      rows: |
        player_id,season,source,pa,sb,is_official,is_shown,is_complete
        all,2022,lahman,300,3,true,true,true
        all,2024,lahman,400,4,true,false,true
        part,2024,lahman,500,5,true,false,true
        all,2024,games,400,4,false,true,true
        part,2024,games,50,,false,true,false
        unmatched,2024,games,4,,false,true,false
        all,2025,games,60,,true,true,

  - name: marcel_weighs_regresses_and_ages
    description: >-
      In a league that homers once in 32, 40 home runs in 640 PA become (200 + 37.5) / 4400, and at
      29 there is no ageing. The pitcher is no part of the league.
    model: int_marcel
    given:
      - input: ref('int_season_lines')
        format: csv
        rows: |
          player_id,season,age,position,pa,hr
          slugger,2000,28,1B,640,40
          slap,2000,28,SS,640,0
          arm,2000,28,P,1200,0
    expect:
      format: csv
      rows: |
        player_id,season,pa,hr_rate
        slugger,2001,520,0.05397727272727273
        slap,2001,520,0.008522727272727272
        arm,2001,800,0.005208333333333333
