models:
  - name: qa_hr_forecast__misses
    description: One row per season and sample, with the sums of the teams' or batters' misses.
  - name: qa_hr_forecast__scores
    description: One row per model, sample and metric.
  - name: qa_hr_forecast__status
    description: Whether the layer has what it needs, and if not what to add.
