models:
  - name: team_games
    description: One row per team and game that some source has in full.
    data_tests:
      - grain:
          arguments:
            columns: [game_id, team]
    columns:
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
        description: The team's Retrosheet code.
      - name: opponent
        data_type: varchar
        description: The other team's Retrosheet code.
      - name: is_home
        data_type: boolean
        description: Whether the team was at home.
      - name: ab
        data_type: integer
        description: '{{ doc("ab") }}'
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: source
        data_type: varchar
        description: Where the totals come from, as in games.
      - name: runs
        data_type: integer
        description: The runs that it scored.
      - name: runs_allowed
        data_type: integer
        description: The runs that the other team scored.
      - name: result
        data_type: varchar
        description: W, L or T; NULL when the score is unknown.
