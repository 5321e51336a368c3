models:
  - name: batter_splits
    description: One row per batter, season and split, over the loaded games.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, split]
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
      - name: split_type
        data_type: varchar
        description: >-
          `hand`, `site`, `month` or `runners`. The splits of one type add up to his season.
      - name: split
        data_type: varchar
        description: >-
          `vs_left`, `vs_right`; `home`, `away`; a month such as `april`; `risp` (a runner on second
          or third), `no_risp`.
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
      - name: rbi
        data_type: integer
        description: '{{ doc("rbi") }}'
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
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
