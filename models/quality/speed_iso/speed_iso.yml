models:
  - name: qa_speed_iso__seasons
    description: One row per season, model and metric.
  - name: qa_speed_iso__scores
    description: One row per model, sample and metric.
  - name: qa_speed_iso__status
    description: Whether the layer has what it needs, and if not what to add.
