models:
  - name: presavg_form_effect
    description: >
      One row per season and order of games: what recent form adds to a forecast of the next game,
      for batters with 50 at-bats. Shuffled rows pool three shuffles within each batter's season.
    data_tests:
      - grain:
          arguments:
            columns: [season, game_order]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_order
        data_type: varchar
        description: >
          `real`, or `shuffled`, where there is no form to find.
      - name: at_bats
        data_type: integer
        description: At-bats that were forecast.
      - name: log_loss_saved
        data_type: double
        description: Log loss per at-bat without form, less that with it.
      - name: carry_over
        data_type: double
        description: >
          The share of his last seven games' average above the season's that shows in his next game,
          beyond a forecast without form.
