sources:
  - name: retrosheet
    schema: raw
    description: >
      Retrosheet's files, less all-star, exhibition and Negro League games. The information used here
      was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may
      contact Retrosheet at "www.retrosheet.org".
    tables:
      - name: retrosheet_plays
        description: One row per file, game and play, numbered as cwevent numbers them.
      - name: retrosheet_games
        description: One row per file and game of its event files.
      - name: retrosheet_lineups
        description: One row per file, game and start record.
      - name: retrosheet_earned_runs
        description: One row per file, game and pitcher's earned-run record.
      - name: retrosheet_teams
        description: One row per team list and team.
      - name: retrosheet_rosters
        description: One row per file, player, season and team, from rosters or else line-ups.
      - name: retrosheet_game_logs
        description: One row per game log and game.
      - name: retrosheet_schedules
        description: One row per schedule and game, on the date first planned.
