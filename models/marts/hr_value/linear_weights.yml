models:
  - name: linear_weights
    description: >-
      One row per season and event, with its mean RE24. Only seasons whose plays reach all 24 states
      are here.
    data_tests:
      - grain:
          arguments:
            columns: [season, event]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: plays
        data_type: integer
        description: Plays that the mean is taken over.
      - name: re24_value
        data_type: double
        description: Mean of the runs scored plus the change in run expectancy.
      - name: runs_above_out
        data_type: double
        description: >-
          The same, measured from the average out other than a bunt, as wOBA's weights are.
