models:
  - name: int_batter_games
    description: One row per batter and game, with his averages after it.
  - name: int_batter_seasons
    description: One row per batter and season, over the games that are loaded.
  - name: int_statcast_batter_seasons
    description: One row per batter and season, from the games in which Statcast has all his turns.
  - name: int_team_games
    description: One row per team and whole regular-season game.
  - name: int_batting_lines
    description: >-
      One row per batter, season, game type, team and source, since 1871. A batter's export is a row
      apart from whole games.
  - name: int_season_lines
    description: >-
      One row per batter and regular season since 1871: Lahman's line, or the loaded games' in a
      season that Lahman lacks. Pitchers who never batted are here too, with 0 pa.
  - name: int_marcel
    description: >-
      One row per batter and season projected, from the three seasons before it: playing time, and
      each count's rate per plate appearance.
  - name: int_batter_team_games
    description: >-
      One row per player, game and team for which he batted, scored or ran, postseason included.
