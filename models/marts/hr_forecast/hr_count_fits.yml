models:
  - name: hr_count_fits
    description: >-
      One row per season and number of home runs in a team-game: observed and fitted counts, as of
      the season's latest date.
    data_tests:
      - grain:
          arguments:
            columns: [season, hr]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: hr
        data_type: integer
        description: Home runs by one team in one game.
      - name: observed
        data_type: integer
        description: Team-games with that many.
      - name: negative_binomial_fitted
        data_type: double
        description: How many the negative binomial expects.
      - name: poisson_fitted
        data_type: double
        description: How many the Poisson expects.
