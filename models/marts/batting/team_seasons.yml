models:
  - name: team_seasons
    description: >-
      One row per team and season since 1871: from the loaded games, or from Lahman in a season that
      has none loaded.
    data_tests:
      - grain:
          arguments:
            columns: [team, season]
    columns:
      - name: team
        data_type: varchar
        description: '{{ doc("team_code") }}'
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'
      - name: abbreviation
        data_type: varchar
        description: The one that fans use.
      - name: franchise_id
        data_type: varchar
        description: The franchise, as in teams.
      - name: league
        data_type: varchar
        description: Its league.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: games
        data_type: integer
        description: Games, ties included.
      - name: wins
        data_type: integer
        description: Wins.
      - name: losses
        data_type: integer
        description: Losses.
      - name: runs
        data_type: integer
        description: Runs scored.
      - name: runs_allowed
        data_type: integer
        description: Runs allowed.
      - name: ab
        data_type: integer
        description: '{{ doc("ab") }}'
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: source
        data_type: varchar
        description: '{{ doc("line_source") }}'
      - name: is_complete
        data_type: boolean
        description: '{{ doc("is_complete") }}'
