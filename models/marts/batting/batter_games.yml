models:
  - name: batter_games
    description: >-
      One row per batter and game in which he came to the plate, with his averages after it.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, game_id]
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
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: game_seq
        data_type: integer
        description: '{{ doc("game_seq") }}'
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
        description: Intentional walks.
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
      - name: ci
        data_type: integer
        description: Times awarded first base on interference.
      - name: season_avg
        data_type: double
        description: Hits over at-bats in his loaded games of the season, through this one.
      - name: avg_7g
        data_type: double
        description: >-
          Hits over at-bats in this game and his six before it that season, or as many as there
          were.
      - name: source
        data_type: varchar
        description: Either retrosheet_events or statcast.
      - name: r
        data_type: integer
        description: '{{ doc("r") }}'
      - name: rbi
        data_type: integer
        description: '{{ doc("rbi") }}'
      - name: sb
        data_type: integer
        description: '{{ doc("sb") }}'
      - name: cs
        data_type: integer
        description: '{{ doc("cs") }}'
      - name: lineup_slot
        data_type: integer
        description: '{{ doc("lineup_slot") }}'
