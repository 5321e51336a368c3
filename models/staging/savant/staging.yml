models:
  - name: stg_savant__plate_appearances
    description: One row per export and turn at bat, with how recent that export is.
  - name: stg_savant__sprint_speeds
    description: One row per runner and season, from the newest leaderboard that has him.
  - name: stg_savant__runner_names
    description: One row per runner on a sprint speed leaderboard, with his latest name.
