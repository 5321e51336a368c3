models:
  - name: batter_careers
    description: >-
      One row per batter since 1871, over his regular seasons. Where only part of a season is
      loaded, Lahman's line for it is used.
    data_tests:
      - grain:
          arguments:
            columns: [player_id]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: position
        data_type: varchar
        description: The position at which he played most.
      - name: first_season
        data_type: integer
        description: His first season.
      - name: last_season
        data_type: integer
        description: His latest.
      - name: seasons
        data_type: integer
        description: The seasons in which he played.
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
      - name: r
        data_type: integer
        description: Runs scored.
      - name: rbi
        data_type: integer
        description: Runs batted in.
      - name: sb
        data_type: integer
        description: Stolen bases.
      - name: cs
        data_type: integer
        description: Times caught stealing.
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
      - name: partly_known
        data_type: varchar
        description: >-
          The counts that some of his seasons lack, such as `ibb, sf`. Those are sums of the other
          seasons.
      - name: is_complete
        data_type: boolean
        description: >-
          Whether every game of his career is counted. NULL where nothing tells, as when a season
          during or next to it is neither in Lahman nor loaded whole.
