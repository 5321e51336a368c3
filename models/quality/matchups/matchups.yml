models:
  - name: qa_matchups__days
    description: >
      One row per scored day, outcome and model: its summed log loss, and whether each of its ten
      best picks came true.
  - name: qa_matchups__scores
    description: One row per model, sample and metric.
  - name: qa_matchups__status
    description: Whether the layer has what it needs, and if not what to add.
