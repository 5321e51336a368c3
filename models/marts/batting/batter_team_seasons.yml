models:
  - name: batter_team_seasons
    description: >-
      One row per batter, team and season since 1871. Sum this table, not batter_seasons, for a
      team's totals.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, team]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team_code") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('teams')
                field: team
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'
      - name: franchise_id
        data_type: varchar
        description: The franchise, as in teams.
      - name: team_seq
        data_type: integer
        description: The order in which he last played for each team that season, from 1.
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
      - name: woba
        data_type: double
        description: '{{ doc("woba") }}'
      - name: wrc_plus
        data_type: double
        description: As in batter_seasons.
      - name: park_factor
        data_type: double
        description: How the team's parks, home and away together, scale runs; 1 is neutral.
      - name: source
        data_type: varchar
        description: '{{ doc("line_source") }}'
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
