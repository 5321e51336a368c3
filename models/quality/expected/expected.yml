models:
  - name: qa_expected__scores
    description: One row per model, sample and metric.
  - name: qa_expected__status
    description: Whether the layer has what it needs, and if not what to add.
