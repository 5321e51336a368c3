models:
  - name: hr_value_batter_seasons
    description: >-
      One row per batter and season since 1871, with his home runs in runs at that season's values.
      For another season's, multiply hr by its value in hr_value_seasons.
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
        description: '{{ doc("hr_value_pa") }}'
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: article_runs
        data_type: double
        description: Home runs times article_chain_value.
      - name: exact_runs
        data_type: double
        description: Home runs times exact_chain_value.
      - name: realistic_runs
        data_type: double
        description: Home runs times realistic_chain_value.
