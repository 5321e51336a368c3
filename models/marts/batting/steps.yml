models:
  - name: mart_batting__tracking
    description: One row per batter or pitcher and season, with what Statcast tracked.
