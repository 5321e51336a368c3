unit_tests:
  - name: xhr_sees_only_measured_launches_from_before_the_ball
    model: feat_phr__balls
    given:
      - input: ref('int_batted_balls')
        format: csv
        rows: |
          season,at_bat_number,stand,launch_speed,launch_angle,spray_angle,is_imputed,is_whole_batter_game
          2024,1,R,100,40.5,-38.3,false,true
          2024,2,R,102.8,30,0,true,true
          2024,3,R,110,30,0,false,false
          2024,4,R,90,10,0,false,true
          2024,5,L,90,10,0,false,true
    expect:
      # Only the first ball describes his swing: weight 1, and 28 degrees above and around average.
      format: csv
      rows: |
        at_bat_number,launch_speed,launch_angle,swing_plane,swing_pull,swing_speed,swing_loft
        1,100,40.5,0,0,0,0
        2,,,1,1,-0.107,0.549
        3,110,30,1,1,-0.107,0.549
        4,90,10,1,1,-0.107,0.549
        5,90,10,0,0,0,0

  - name: a_swing_is_forgotten_after_two_seasons
    model: feat_phr__balls
    given:
      - input: ref('int_batted_balls')
        format: sql
        rows: |
          select
              *, 'g' as game_id, 1 as game_pk, 1 as at_bat_number, 'BOS07' as park, 'R' as stand,
              make_date(season, 5, 1) as game_date, 100 as launch_speed, 40.5 as launch_angle,
              0 as spray_angle, 'fly_ball' as bb_type, 'field_out' as event, false as is_imputed,
              true as is_whole_game, true as is_whole_batter_game
          from (values ('a', 2020), ('a', 2022), ('b', 2020), ('b', 2023)) v (player_id, season)
    expect:
      format: csv
      rows: |
        player_id,season,swing_plane
        a,2020,0
        a,2022,1
        b,2020,0
        b,2023,0

  - name: phr_inputs_of_a_hand_worked_half_season
    model: feat_phr__inputs
    given:
      - input: ref('int_statcast_batter_seasons')
        rows:
          - {player_id: a, season: 2101, team: QUA, games: 81, pa: 5, ab: 4, bbe: 4, barrels: 2}
      - input: ref('int_statcast_plays')
        format: sql
        rows: |
          select
              'a' as player_id, 2101 as season, 'QUA' as team, 1 as game_pk,
              date '2101-04-04' as game_date, true as is_plate_appearance,
              true as is_whole_game, true as is_whole_batter_game, 'regular' as game_type,
              event != 'walk' as is_in_play, event != 'walk' as is_at_bat,
              spray_angle < -15 as is_pulled, 0.5 as estimated_ba, 1.0 as estimated_slg,
              0.45 as estimated_woba, 4 as pitches, 2 as swings, 1 as whiffs, 2 as zone_pitches,
              1 as zone_swings, 0 as zone_whiffs, *
          from (values
              (1, 'home_run', 4, 'fly_ball', 104, 28, -30, true),
              (2, 'home_run', 4, 'fly_ball', 103, 30, 0, true),
              (3, 'single', 1, 'ground_ball', 90, -4, 30, false),
              (4, 'field_out', 0, 'ground_ball', 70, -6, -20, false),
              (5, 'walk', 0, null, null, null, null, false)
          ) as turns (
              at_bat_number, event, total_bases, bb_type, launch_speed, launch_angle, spray_angle,
              is_barrel
          )
      - input: ref('int_batted_balls')
        rows:
          - {game_pk: 1, at_bat_number: 2, is_imputed: true}
      - input: ref('phr_calendar')
        rows:
          - {week: 14, factor: 0.875}
      - input: ref('int_batter_seasons')
        rows: []
      - input: ref('stg_lahman__games_played')
        rows: []
    expect:
      rows:
        - projected_pa: 230
          time_of_year: 0.875
          brls_per_pa: 0.2
          exit_velocity: 88
          exit_velocity_fb_ld: 104
          launch_angle: 6
          gb_per_fb: 1
          pull_rate: 0.5
          opposite_rate: 0.25
          babip: 0.5
          xba: 0.5
          xwoba: 0.5
          o_swing_rate: 0.5
          o_contact_rate: 0
          z_contact_rate: 1

  - name: a_finished_short_season_has_no_turns_to_come
    model: feat_phr__inputs
    given:
      - input: ref('int_statcast_batter_seasons')
        rows:
          - {player_id: a, season: 2020, team: QUA, games: 60, pa: 250}
      - input: ref('int_statcast_plays')
        format: csv
        rows: |
          player_id,season,game_date,is_plate_appearance,is_whole_batter_game,game_type
          a,2020,2020-08-05,true,true,regular
      - input: ref('int_batted_balls')
        rows: []
      - input: ref('phr_calendar')
        rows:
          - {week: 32, factor: 1}
      - input: ref('int_batter_seasons')
        rows: []
      - input: ref('stg_lahman__games_played')
        rows:
          - {season: 2020, g: 60}
    expect:
      rows:
        - projected_pa: 250
