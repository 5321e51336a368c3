models:
  - name: batted_balls
    description: One row per Statcast ball in play, tracked or not.
    data_tests:
      - grain:
          arguments:
            columns: [game_pk, at_bat_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('games')
                field: game_id
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: The plate appearance's place in its game.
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
      - name: team
        data_type: varchar
        description: The batting team's Retrosheet code.
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
      - name: stand
        data_type: varchar
        description: The side that he batted from, L or R.
      - name: p_throws
        data_type: varchar
        description: The pitcher's hand, L or R.
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: bb_type
        data_type: varchar
        description: One of ground_ball, line_drive, fly_ball and popup.
      - name: launch_speed
        data_type: double
        description: Exit velocity, in mph.
      - name: launch_angle
        data_type: double
        description: Degrees above the horizontal.
      - name: spray_angle
        data_type: double
        description: >-
          Degrees from straightaway centre to where the ball was fielded; negative is left field.
      - name: hit_distance
        data_type: double
        description: Statcast's projected distance, in feet.
      - name: hc_x
        data_type: double
        description: Where the ball was fielded, across MLB's spray chart.
      - name: hc_y
        data_type: double
        description: Where the ball was fielded, down MLB's spray chart.
      - name: is_barrel
        data_type: boolean
        description: >-
          Savant's own label where the export has it, else its rule on speed and angle; NULL if
          untracked.
      - name: is_pulled
        data_type: boolean
        description: >-
          Whether the ball went over 15 degrees to the batter's own side; NULL without coordinates.
      - name: is_tracked
        data_type: boolean
        description: Whether the ball has a launch speed and angle.
      - name: is_imputed
        data_type: boolean
        description: >-
          Whether those look filled in from the outcome, as Savant once did for untracked balls.
      - name: estimated_ba
        data_type: double
        description: Savant's expected batting average of the ball, where the export has it.
      - name: is_whole_game
        data_type: boolean
        description: Whether the exports hold all of the game.
      - name: is_whole_batter_game
        data_type: boolean
        description: >-
          Whether they hold all of this batter's turns in it. If not, the ball enters no rate and no
          fit.
