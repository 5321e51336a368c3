models:
  - name: batter_seasons
    description: One row per batter and season, over the games that are loaded.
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
      - name: age
        data_type: integer
        description: His age on June 30.
      - name: games
        data_type: integer
        description: Games in which he came to the plate.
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
      - name: avg
        data_type: double
        description: Batting average.
      - name: obp
        data_type: double
        description: On-base percentage, as a fraction.
      - name: slg
        data_type: double
        description: Slugging average.
      - name: iso
        data_type: double
        description: Isolated power, which is extra bases per at-bat.
      - name: k_rate
        data_type: double
        description: Strikeouts per plate appearance.
      - name: bb_rate
        data_type: double
        description: Walks per plate appearance.
      - name: statcast_pa
        data_type: integer
        description: >-
          His plate appearances in the games that Statcast covers, from which the next five columns
          come.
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
        description: >-
          Pulled fly balls and line drives per batted ball. A pop-up is not a fly ball.
      - name: ld_rate
        data_type: double
        description: Line drives per batted ball.
      - name: sprint_speed
        data_type: double
        description: Savant's sprint speed that season, in ft/s.
