models:
  - name: int_batter_games
    description: One row per batter and game, with his averages after it.
  - name: int_batter_seasons
    description: One row per batter and season, over the games that are loaded.
  - name: int_batter_team_games
    description: One row per batter, game and team, from the best source that has all his turns.
  - name: int_statcast_batter_seasons
    description: One row per batter and season, from the games in which Statcast has all his turns.
  - name: int_team_games
    description: One row per team and whole regular-season game.
