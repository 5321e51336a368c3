models:
  - name: qa_projections__misses
    description: One row per season, model, sample and metric, with the sums of the batters' terms.
  - name: qa_projections__scores
    description: One row per model, sample and metric.
  - name: qa_projections__status
    description: Whether the layer has what it needs, and if not what to add.
