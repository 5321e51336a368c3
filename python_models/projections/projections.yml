models:
  - name: fit_projections__terms
    description: One row per vintage and term of the regressions that season totals can teach.
  - name: fit_projections__batters
    description: >-
      One row per season, bundling each batter's projection on each date, and the distributions of
      his home runs.
