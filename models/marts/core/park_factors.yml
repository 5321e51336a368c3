models:
  - name: park_factors
    description: >-
      One row per park and season: how it scales runs and home runs, from the loaded games of that
      season and the four before, shrunk towards 1.
    data_tests:
      - grain:
          arguments:
            columns: [park, season]
    columns:
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
      - name: park_name
        data_type: varchar
        description: Its name.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: games
        data_type: integer
        description: The games that the factors rest on.
      - name: run_factor
        data_type: double
        description: Runs there over runs in the same teams' away games; 1 is neutral.
      - name: run_factor_low
        data_type: double
        description: The low end of its 90% interval.
      - name: run_factor_high
        data_type: double
        description: The high end.
      - name: hr_factor
        data_type: double
        description: The same for home runs.
      - name: hr_factor_low
        data_type: double
        description: The low end of its 90% interval.
      - name: hr_factor_high
        data_type: double
        description: The high end.
