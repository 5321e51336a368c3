models:
  - name: qa_phr__balls
    description: A batter's batted balls of a season, counted by what the scores need to know of them.
  - name: qa_phr__scores
    description: One row per model, sample and metric.
  - name: qa_phr__status
    description: Whether the layer has what it needs, and if not what to add.
