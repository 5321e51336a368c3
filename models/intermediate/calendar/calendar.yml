models:
  - name: int_missing_days
    description: One row per day with games that are absent from the user's files.
  - name: int_schedule
    description: >-
      One row per scheduled game that was not cancelled, from one whole schedule a season.
  - name: int_seasons
    description: One row per season with whole games whose home runs are known.
  - name: int_unplayed_games
    description: One row per scheduled game that no loaded game accounts for.
