models:
  - name: pitcher_seasons
    description: >-
      One row per pitcher and season since 1871: from the loaded games, or from Lahman in a season
      that has none loaded.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('players')
                field: player_id
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team") }}'
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: age
        data_type: integer
        description: '{{ doc("age") }}'
      - name: games
        data_type: integer
        description: Games pitched.
      - name: starts
        data_type: integer
        description: Games started.
      - name: bf
        data_type: integer
        description: '{{ doc("bf") }}'
      - name: outs
        data_type: integer
        description: '{{ doc("outs_pitched") }}'
      - name: h
        data_type: integer
        description: Hits allowed.
      - name: hr
        data_type: integer
        description: Home runs allowed.
      - name: bb
        data_type: integer
        description: '{{ doc("bb") }}'
      - name: ibb
        data_type: integer
        description: '{{ doc("ibb") }}'
      - name: hbp
        data_type: integer
        description: Batters hit.
      - name: so
        data_type: integer
        description: '{{ doc("so") }}'
      - name: r
        data_type: integer
        description: '{{ doc("runs_allowed") }}'
      - name: er
        data_type: integer
        description: '{{ doc("er") }}'
      - name: w
        data_type: integer
        description: '{{ doc("w") }}'
      - name: l
        data_type: integer
        description: '{{ doc("l") }}'
      - name: sv
        data_type: integer
        description: '{{ doc("sv") }}'
      - name: era
        data_type: double
        description: Earned runs per nine innings.
      - name: fip
        data_type: double
        description: >-
          Fielding-independent pitching: ERA as his home runs, walks and strikeouts alone would make
          it.
      - name: whip
        data_type: double
        description: Walks and hits per inning.
      - name: k_rate
        data_type: double
        description: Strikeouts per batter faced.
      - name: bb_rate
        data_type: double
        description: Walks per batter faced.
      - name: statcast_bf
        data_type: integer
        description: >-
          Batters faced in the games that Statcast covers. The columns from here to chase_rate come
          from those alone.
      - name: bbe
        data_type: integer
        description: Batted balls allowed.
      - name: barrels
        data_type: integer
        description: Barrels allowed.
      - name: barrel_rate
        data_type: double
        description: Barrels per batted ball.
      - name: xhr
        data_type: double
        description: Expected home runs allowed.
      - name: xba
        data_type: double
        description: Expected batting average allowed.
      - name: xslg
        data_type: double
        description: Expected slugging average allowed.
      - name: xwoba
        data_type: double
        description: Expected wOBA allowed.
      - name: exit_velocity
        data_type: double
        description: '{{ doc("exit_velocity") }}'
      - name: hard_hit_rate
        data_type: double
        description: '{{ doc("hard_hit_rate") }}'
      - name: whiff_rate
        data_type: double
        description: '{{ doc("whiff_rate") }}'
      - name: chase_rate
        data_type: double
        description: '{{ doc("chase_rate") }}'
      - name: source
        data_type: varchar
        description: '{{ doc("line_source") }}'
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
