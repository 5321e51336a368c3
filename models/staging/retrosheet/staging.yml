models:
  - name: stg_retrosheet__games
    description: >
      One row per game of the event files. Of several copies, a finished one wins, then one that is
      not deduced, then the newest file's.
  - name: stg_retrosheet__plays
    description: One row per play, all of a game's from the copy that stg_retrosheet__games chose.
  - name: stg_retrosheet__rosters
    description: One row per player, season and team, for the teams that have a loaded game.
  - name: stg_retrosheet__game_logs
    description: One row per game of the game logs, from the newest file that has it.
  - name: stg_retrosheet__schedules
    description: One row per scheduled game, each season whole from its newest file.
