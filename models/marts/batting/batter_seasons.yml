models:
  - name: batter_seasons
    description: >-
      One row per batter and season since 1871: from the loaded games, or from Lahman in a season
      that has none loaded.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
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
      - name: position
        data_type: varchar
        description: '{{ doc("position") }}'
      - name: games
        data_type: integer
        description: '{{ doc("games_played") }}'
      - name: pa
        data_type: integer
        description: '{{ doc("pa") }}'
      - name: ab
        data_type: integer
        description: '{{ doc("ab") }}'
      - name: h
        data_type: integer
        description: '{{ doc("h") }}'
      - name: doubles
        data_type: integer
        description: '{{ doc("doubles") }}'
      - name: triples
        data_type: integer
        description: '{{ doc("triples") }}'
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: bb
        data_type: integer
        description: '{{ doc("bb") }}'
      - name: ibb
        data_type: integer
        description: '{{ doc("ibb") }}'
      - name: hbp
        data_type: integer
        description: '{{ doc("hbp") }}'
      - name: so
        data_type: integer
        description: '{{ doc("so") }}'
      - name: sf
        data_type: integer
        description: '{{ doc("sf") }}'
      - name: sh
        data_type: integer
        description: '{{ doc("sh") }}'
      - name: r
        data_type: integer
        description: '{{ doc("r") }}'
      - name: rbi
        data_type: integer
        description: '{{ doc("rbi") }}'
      - name: rbi_at_least
        data_type: integer
        description: '{{ doc("rbi_at_least") }}'
      - name: sb
        data_type: integer
        description: '{{ doc("sb") }}'
      - name: cs
        data_type: integer
        description: '{{ doc("cs") }}'
      - name: avg
        data_type: double
        description: '{{ doc("avg") }}'
      - name: obp
        data_type: double
        description: '{{ doc("obp") }}'
      - name: slg
        data_type: double
        description: '{{ doc("slg") }}'
      - name: ops
        data_type: double
        description: '{{ doc("ops") }}'
      - name: iso
        data_type: double
        description: '{{ doc("iso") }}'
      - name: k_rate
        data_type: double
        description: Strikeouts per plate appearance.
      - name: bb_rate
        data_type: double
        description: Walks per plate appearance.
      - name: woba
        data_type: double
        description: '{{ doc("woba") }}'
      - name: wrc_plus
        data_type: double
        description: >-
          Runs created per plate appearance, net of his parks. 100 is the average non-pitcher.
      - name: statcast_pa
        data_type: integer
        description: >-
          His plate appearances in the games that Statcast covers. The columns from here to
          chase_rate come from those alone.
      - name: bbe
        data_type: integer
        description: Batted balls, tracked or not.
      - name: barrels
        data_type: integer
        description: Barrels.
      - name: brls_per_pa
        data_type: double
        description: Barrels over statcast_pa.
      - name: pulled_fb_ld_rate
        data_type: double
        description: Pulled fly balls and line drives per batted ball. A pop-up is not a fly ball.
      - name: ld_rate
        data_type: double
        description: Line drives per batted ball.
      - name: xba
        data_type: double
        description: '{{ doc("xba") }}'
      - name: xslg
        data_type: double
        description: '{{ doc("xslg") }}'
      - name: xwoba
        data_type: double
        description: '{{ doc("xwoba") }}'
      - name: exit_velocity
        data_type: double
        description: '{{ doc("exit_velocity") }}'
      - name: exit_velocity_90
        data_type: double
        description: '{{ doc("exit_velocity_90") }}'
      - name: hard_hit_rate
        data_type: double
        description: '{{ doc("hard_hit_rate") }}'
      - name: whiff_rate
        data_type: double
        description: '{{ doc("whiff_rate") }}'
      - name: chase_rate
        data_type: double
        description: '{{ doc("chase_rate") }}'
      - name: sprint_speed
        data_type: double
        description: Savant's sprint speed that season, in ft/s.
      - name: source
        data_type: varchar
        description: '{{ doc("line_source") }}'
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
