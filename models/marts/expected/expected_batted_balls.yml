models:
  - name: expected_batted_balls
    description: >-
      One row per row of batted_balls, which it joins on game_pk and at_bat_number: the ball's
      chance of each outcome, from a model that saw nothing of its game.
    data_tests:
      - grain:
          arguments:
            columns: [game_pk, at_bat_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: The plate appearance's number in the game.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: pitcher_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: is_at_bat
        data_type: boolean
        description: False for a sacrifice, which counts in neither xBA nor xSLG.
      - name: basis
        data_type: varchar
        description: >-
          `launch` if scored by its speed and angle, or `untracked` if by its batted-ball type
          because they are missing or were filled in from the outcome.
        data_tests:
          - accepted_values:
              arguments:
                values: [launch, untracked]
      - name: p_out
        data_type: double
        description: Its chance of not being a hit. Errors and fielder's choices count as outs.
      - name: p_single
        data_type: double
        description: Its chance of being a single.
      - name: p_double
        data_type: double
        description: Its chance of being a double.
      - name: p_triple
        data_type: double
        description: Its chance of being a triple.
      - name: p_home_run
        data_type: double
        description: Its chance of being a home run. Unlike xHR, it knows neither direction nor park.
      - name: xba
        data_type: double
        description: Its chance of being a hit.
      - name: xslg
        data_type: double
        description: Its expected total bases.
      - name: is_whole_game
        data_type: boolean
        description: Whether all of its game is loaded. Only such balls are learnt from.
      - name: is_whole_batter_game
        data_type: boolean
        description: Whether all of the batter's game is loaded. Only those count in his totals.
