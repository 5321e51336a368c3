models:
  - name: xhr_batted_balls
    description: >-
      One row per row of batted_balls, which it joins on game_pk and at_bat_number: the ball's
      chance of being a home run, from a model that saw nothing of its game.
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
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
      - name: is_home_run
        data_type: boolean
        description: Whether it was one.
      - name: xhr
        data_type: double
        description: Its chance in the park where it was hit.
      - name: neutral_xhr
        data_type: double
        description: Its chance averaged over the season's parks.
      - name: holdout_xhr
        data_type: double
        description: >-
          Its chance by a model of earlier seasons alone. Only in the season that model_scores holds
          out.
      - name: basis
        data_type: varchar
        description: >-
          `carry` (the full model), `no_direction` (averaged over directions), `out_of_range` (too
          soft, low or high), `foul_ground` (charted well outside the foul lines), or `untracked`,
          followed by the batted-ball type if known.
      - name: xhr_fit
        data_type: varchar
        description: >-
          `reference` if scored by the parameters that come with longball alone, `updated` if they
          have also learnt from loaded games.
      - name: is_whole_game
        data_type: boolean
        description: Whether all of its game is loaded. Only such balls are learnt from.
      - name: is_whole_batter_game
        data_type: boolean
        description: >-
          Whether all of the batter's game is loaded. Only such balls count in his totals.
