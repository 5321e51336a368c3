models:
  - name: xhr_calibration
    description: >-
      One row per season, fit and decile of xHR: expected home runs beside real ones.
    data_tests:
      - grain:
          arguments:
            columns: [season, fit, decile]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: fit
        data_type: varchar
        description: >-
          `published` for xhr, `holdout` for holdout_xhr.
      - name: decile
        data_type: integer
        description: 1 to 10 among the balls with at least a 1% chance; 0 for all the others.
      - name: bbe
        data_type: integer
        description: Batted balls.
      - name: lowest_chance
        data_type: double
        description: The lowest chance among them.
      - name: highest_chance
        data_type: double
        description: The highest.
      - name: xhr
        data_type: double
        description: The sum of their chances.
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: expected_rate
        data_type: double
        description: Their mean chance.
      - name: observed_rate
        data_type: double
        description: The share that were home runs.
