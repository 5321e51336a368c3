models:
  - name: int_pitcher_games
    description: One row per pitcher, team and whole regular-season game.
  - name: int_pitcher_seasons
    description: >-
      One row per pitcher and season since 1871: the loaded games', or Lahman's where none are
      loaded.
