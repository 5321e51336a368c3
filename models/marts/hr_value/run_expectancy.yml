models:
  - name: run_expectancy
    description: >-
      One row per season and base-out state, with the runs that followed until the third out. From
      full innings only, those before the game's last scheduled and last played inning, which leaves
      out walk-offs, rain and the extra-inning runner.
    data_tests:
      - grain:
          arguments:
            columns: [season, outs, bases]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: outs
        data_type: integer
        description: Outs, 0 to 2.
      - name: bases
        data_type: integer
        description: Runners, 0 to 7, with first = 1, second = 2 and third = 4.
      - name: bases_label
        data_type: varchar
        description: The occupied bases in words.
      - name: plays
        data_type: integer
        description: Plays that began in the state.
      - name: expected_runs
        data_type: double
        description: Mean runs from such a play, itself included, to the end of the half-inning.
