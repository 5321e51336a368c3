models:
  - name: feat_presavg__batter_games
    description: One row per batter and game, as the filters take it.
  - name: feat_presavg__batter_seasons
    description: One row per batter and season, with what was known before it.
  - name: feat_presavg__league_seasons
    description: One row per season, with the league's rates.
  - name: feat_presavg__runs
    description: >
      A batter's runs of games within a season, each up to a hitless game or to one that is not
      loaded. Short runs are kept only at the season's ends, where a streak may cross the winter.
  - name: feat_presavg__team_games
    description: One row per team and game, with its batting line.
  - name: feat_presavg__unseen_games
    description: One row per stretch in which a team may have played unseen.
  - name: feat_presavg__winter_streaks
    description: >
      One row per hitting streak that opens or closes a batter's season, joined across the winter
      where it went on. `season` is that of its last game.
