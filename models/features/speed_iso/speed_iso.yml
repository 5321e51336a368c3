models:
  - name: feat_speed_iso__hits
    description: One row per single, double or triple of a whole batter-game, as the fits take it.
  - name: feat_speed_iso__runners
    description: One row per batter and season, with his sprint speed.
  - name: feat_speed_iso__latest_season
    description: The latest season with a hit, in a row that a new day does not change.
