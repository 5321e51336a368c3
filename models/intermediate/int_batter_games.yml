models:
  - name: int_batter_games
    description: One row per batter, game and team, from the best source that has all his turns.
