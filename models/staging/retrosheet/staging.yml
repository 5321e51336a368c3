models:
  - name: stg_retrosheet__game_types
    description: >
      One row per game of the event files and game logs, with its game_type: regular, postseason or
      other_league. The other staging models leave out the last.
  - name: stg_retrosheet__games
    description: >
      One row per game of the event files. is_finished says that its plays are the whole game, by
      the rules and by its game log. Of several copies, a finished one wins, then one that is not
      deduced, then the newest file's.
  - name: stg_retrosheet__plays
    description: >
      One row per play, all of a game's from the copy that stg_retrosheet__games chose. Scores are
      before the play. A destination is 0 for an out, 1 to 3 for a base and 4 for a run. A runner's
      pitcher is the one charged with his run, on the play on which he scores.
  - name: stg_retrosheet__lineups
    description: >
      One row per game and starter. A pitcher who does not bat has no slot, and position 10 is the
      designated hitter.
  - name: stg_retrosheet__earned_runs
    description: One row per game and pitcher whose earned runs the event file gives.
  - name: stg_retrosheet__teams
    description: One row per major-league team and season with a loaded game, named by its team list.
  - name: stg_retrosheet__rosters
    description: One row per player, season and team, for the teams that have a loaded game.
  - name: stg_retrosheet__game_logs
    description: One row per game of the game logs, from the newest file that has it.
  - name: stg_retrosheet__schedules
    description: One row per scheduled game, each season whole from its newest file.
