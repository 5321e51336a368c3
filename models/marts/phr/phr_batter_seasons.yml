models:
  - name: phr_batter_seasons
    description: >-
      One row per batter and season, over his whole games in Statcast: home runs beside pHR and xHR.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: pa
        data_type: integer
        description: Plate appearances in the Statcast files.
      - name: bbe
        data_type: integer
        description: Batted balls.
      - name: hr
        data_type: integer
        description: Home runs in the Statcast files.
      - name: is_qualified
        data_type: boolean
        description: Whether he has the batted balls that the var phr_min_batted_balls asks for.
      - name: phr
        data_type: double
        description: >-
          Predicted home runs: the regression's HR/PA times his PA, kept between 0 and his batted
          balls. NULL if none of his balls was tracked.
      - name: hr_minus_phr
        data_type: double
        description: Home runs beyond pHR. Positive is lucky.
      - name: phr_low
        data_type: double
        description: Lower end of the 90% prediction interval for his home runs.
      - name: phr_high
        data_type: double
        description: Upper end of that interval.
      - name: luck_z
        data_type: double
        description: hr_minus_phr in standard deviations.
      - name: phr_fit
        data_type: varchar
        description: >-
          The formula used: `article` or `selected` inputs fitted to the loaded seasons, or the
          `reference` that comes with longball.
      - name: xhr
        data_type: double
        description: >-
          Expected home runs: the sum of his balls' chances, in the parks where he hit them.
      - name: hr_minus_xhr
        data_type: double
        description: >-
          Home runs beyond xHR. Unlike hr_minus_phr, it leaves out what his parks gave him.
      - name: neutral_xhr
        data_type: double
        description: xHR had he hit every ball in the season's average park.
      - name: untracked_bbe
        data_type: integer
        description: His balls without a measured speed and angle, which xHR scores by their type.
      - name: phr_rank
        data_type: integer
        description: His place that season by pHR, 1 being the most.
      - name: luckiest_rank
        data_type: integer
        description: His place that season by hr_minus_phr, 1 being the highest.
      - name: unluckiest_rank
        data_type: integer
        description: His place that season by hr_minus_phr, 1 being the lowest.
      - name: season_pa
        data_type: integer
        description: >-
          His plate appearances in the whole season, from Lahman or from all loaded games.
      - name: season_hr
        data_type: integer
        description: His home runs in those. Compare pHR and xHR with hr, not with this.
      - name: statcast_share
        data_type: double
        description: '{{ doc("statcast_share") }}'
