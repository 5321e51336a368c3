models:
  - name: games
    description: One row per regular-season game, however many sources cover it.
    data_tests:
      - grain:
          arguments:
            columns: [game_id]
    columns:
      - name: game_id
        data_type: varchar
        description: >-
          Home team, date and game number, as Retrosheet writes it, such as SDN202403200.
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: game_number
        data_type: integer
        description: '{{ doc("game_number") }}'
      - name: home_team
        data_type: varchar
        description: The home team's Retrosheet code.
      - name: away_team
        data_type: varchar
        description: The visitors' Retrosheet code.
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
        data_tests:
          - relationships:
              arguments:
                to: ref('parks')
                field: park
      - name: source
        data_type: varchar
        description: >-
          The best source that has the whole game: retrosheet_events, statcast or
          retrosheet_game_logs. It is statcast_partial when no source has all of it.
        data_tests:
          - accepted_values:
              arguments:
                values: [retrosheet_events, statcast, retrosheet_game_logs, statcast_partial]
      - name: has_batter_lines
        data_type: boolean
        description: Whether batter_games has every batter of the game.
      - name: scheduled_innings
        data_type: integer
        description: The innings that it was meant to last, where a source says.
      - name: home_score
        data_type: integer
        description: The home team's final runs.
      - name: away_score
        data_type: integer
        description: The visitors' final runs.
      - name: winner
        data_type: varchar
        description: >-
          The team that won, on the field or by forfeit; NULL for a tie or an unknown score.
      - name: home_starter_id
        data_type: varchar
        description: The home team's starting pitcher, as in players.
      - name: away_starter_id
        data_type: varchar
        description: The visitors' starting pitcher.
