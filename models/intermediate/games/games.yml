models:
  - name: int_parks
    description: One row per park in which a loaded game was played, or a game is to come.
  - name: int_retrosheet_at_bats
    description: One row per Retrosheet turn at bat in Statcast's seasons, numbered as Savant does.
  - name: int_retrosheet_games
    description: One row per game in an event file or a game log.
  - name: int_statcast_game_ids
    description: One row per Statcast game, with its Retrosheet-style id and its park.
  - name: int_all_games
    description: One row per game, postseason included, with the best source that has all of it.
  - name: int_games
    description: One row per game of the regular season.
  - name: int_statcast_games
    description: One row per Statcast game, with whether the exports hold all of it, and its score.
