sources:
  - name: retrosheet
    schema: raw
    description: >
      Retrosheet's files, cut to the regular season of the major leagues. The information used here
      was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may
      contact Retrosheet at "www.retrosheet.org".
    tables:
      - name: retrosheet_plays
        description: One row per file, game and play, numbered as cwevent numbers them.
      - name: retrosheet_games
        description: One row per file and game of its event files.
      - name: retrosheet_rosters
        description: One row per file, player, season and team, from rosters or else line-ups.
      - name: retrosheet_game_logs
        description: One row per game log and game.
      - name: retrosheet_schedules
        description: One row per schedule and game, on the date first planned.
