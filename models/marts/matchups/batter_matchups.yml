models:
  - name: batter_matchups
    description: >
      One row per batter and game, with his chances given that he starts. A game played has its
      starters, with the forecast that could have been made that morning from its line-ups,
      starting pitchers and park. A game in the first week to come has its posted line-ups, or
      else every active batter.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, game_id]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: game_number
        data_type: integer
        description: '{{ doc("game_number") }}'
      - name: team
        data_type: varchar
        description: The team that he bats for in this game.
      - name: opponent
        data_type: varchar
        description: The other team.
      - name: is_home
        data_type: boolean
        description: Whether his team is the home team.
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
      - name: pitcher_id
        data_type: varchar
        description: The opposing starting pitcher; NULL until he is named.
      - name: pitcher_name
        data_type: varchar
        description: That pitcher's name.
      - name: stand
        data_type: varchar
        description: >
          The side that he will bat from against the starter, L or R; NULL if not known that
          morning.
      - name: p_throws
        data_type: varchar
        description: The starter's hand, L or R; NULL if not known that morning.
      - name: lineup_slot
        data_type: integer
        description: >
          His place in the batting order, 1-9. Before the line-up is posted it is his usual one,
          and NULL if no start of his is loaded.
      - name: is_played
        data_type: boolean
        description: False for a game to come.
      - name: is_lineup_known
        data_type: boolean
        description: >
          Whether his team's line-up is known. If not, p_start and lineup_slot are estimates.
      - name: is_pitcher_known
        data_type: boolean
        description: >
          Whether the opposing starter is known. If not, the forecast is against that team's
          rotation.
      - name: p_start
        data_type: double
        description: >
          The chance that he starts: 1 once the line-up is known.
      - name: p_hit
        data_type: double
        description: The chance of at least one hit, given that he starts.
      - name: p_hr
        data_type: double
        description: The chance of at least one home run, given that he starts.
      - name: expected_pa
        data_type: double
        description: His expected plate appearances, given that he starts.
      - name: expected_hits
        data_type: double
        description: His expected hits, given that he starts.
      - name: expected_hr
        data_type: double
        description: His expected home runs, given that he starts.
      - name: expected_total_bases
        data_type: double
        description: His expected total bases, given that he starts.
      - name: slot_factor
        data_type: double
        description: >
          His expected plate appearances over a typical starter's. His slot decides most of it.
      - name: hit_batter_factor
        data_type: double
        description: >
          What his hits per plate appearance are multiplied by on account of the batter himself. 1
          is typical.
      - name: hit_pitcher_factor
        data_type: double
        description: >
          What his hits per plate appearance are multiplied by on account of the opposing starter,
          bullpen and defence. 1 is typical.
      - name: hit_platoon_factor
        data_type: double
        description: >
          What his hits per plate appearance are multiplied by on account of the batter's and the
          pitchers' hands. 1 is typical.
      - name: hit_park_factor
        data_type: double
        description: >
          What his hits per plate appearance are multiplied by on account of the park, for his
          side and at this time of year. 1 is typical.
      - name: hr_batter_factor
        data_type: double
        description: >
          What his home runs per plate appearance are multiplied by on account of the batter
          himself. 1 is typical.
      - name: hr_pitcher_factor
        data_type: double
        description: >
          What his home runs per plate appearance are multiplied by on account of the opposing
          starter, bullpen and defence. 1 is typical.
      - name: hr_platoon_factor
        data_type: double
        description: >
          What his home runs per plate appearance are multiplied by on account of the batter's and
          the pitchers' hands. 1 is typical.
      - name: hr_park_factor
        data_type: double
        description: >
          What his home runs per plate appearance are multiplied by on account of the park, for
          his side and at this time of year. 1 is typical.
      - name: pa
        data_type: integer
        description: His plate appearances in the game; NULL until it is played.
      - name: h
        data_type: integer
        description: His hits in the game; NULL until it is played.
      - name: hr
        data_type: integer
        description: His home runs in the game; NULL until it is played.
