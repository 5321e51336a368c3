models:
  - name: phr_contributions
    description: >-
      One row per batter, season and term: where his pHR comes from. His rows sum to it.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, term]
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
      - name: term
        data_type: varchar
        description: >-
          An input; `baseline`, an average batter's home runs in his PA; `time_of_year`, the
          weather's part in an unfinished season; or `limit`, what keeps pHR between 0 and his
          batted balls.
      - name: value
        data_type: double
        description: His value of the input. If NULL he counts as average.
      - name: average
        data_type: double
        description: The input's mean over the batters that the formula was fitted to.
      - name: home_runs
        data_type: double
        description: >-
          Home runs added: coefficient times (value - average) times PA, for an input.
