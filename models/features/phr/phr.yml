models:
  - name: feat_phr__balls
    description: One row per batted ball that xHR scores.
  - name: feat_phr__batters
    description: One row per batter and season, with the part that it plays in the fit.
  - name: feat_phr__inputs
    description: One row per batter and season, with pHR's inputs.
