models:
  - name: qa_presavg__losses
    description: One row per scored season, with each predictor's summed log loss.
  - name: qa_presavg__scores
    description: One row per model, sample and metric.
  - name: qa_presavg__status
    description: Whether the layer has what it needs, and if not what to add.
