models:
  - name: base_state_frequencies
    description: >-
      One row per season and base-out state, with how often a plate appearance ended in it. From
      event files, or from Statcast exports that have the base and out columns.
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
      - name: pa
        data_type: integer
        description: '{{ doc("pa") }}'
      - name: share
        data_type: double
        description: The state's share of the season's plate appearances.
