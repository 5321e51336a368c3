models:
  - name: batter_postseasons
    description: >-
      One row per batter and postseason: from the loaded games, or from Lahman in a postseason that
      has none loaded.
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
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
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
      - name: woba
        data_type: double
        description: '{{ doc("woba") }}'
      - name: source
        data_type: varchar
        description: '{{ doc("line_source") }}'
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
