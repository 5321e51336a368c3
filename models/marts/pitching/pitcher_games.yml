models:
  - name: pitcher_games
    description: One row per pitcher and whole game.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, game_id, team]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team_code") }}'
      - name: opponent
        data_type: varchar
        description: '{{ doc("opponent") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: is_starter
        data_type: boolean
        description: Whether he started the game.
      - name: bf
        data_type: integer
        description: '{{ doc("bf") }}'
      - name: outs
        data_type: integer
        description: '{{ doc("outs_pitched") }}'
      - name: h
        data_type: integer
        description: Hits allowed.
      - name: hr
        data_type: integer
        description: Home runs allowed.
      - name: bb
        data_type: integer
        description: '{{ doc("bb") }}'
      - name: ibb
        data_type: integer
        description: '{{ doc("ibb") }}'
      - name: hbp
        data_type: integer
        description: Batters hit.
      - name: so
        data_type: integer
        description: '{{ doc("so") }}'
      - name: r
        data_type: integer
        description: '{{ doc("runs_allowed") }}'
      - name: er
        data_type: integer
        description: '{{ doc("er") }}'
      - name: w
        data_type: integer
        description: '{{ doc("w") }}'
      - name: l
        data_type: integer
        description: '{{ doc("l") }}'
      - name: sv
        data_type: integer
        description: '{{ doc("sv") }}'
      - name: source
        data_type: varchar
        description: Either retrosheet_events or statcast.
