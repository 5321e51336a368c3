models:
  - name: model_scores
    description: >-
      One row per layer, model, sample and metric: how each model did, on the sample named.
    data_tests:
      - grain:
          arguments:
            columns: [layer, model, sample, metric]
    columns:
      - name: layer
        data_type: varchar
        description: The layer, as in layer_status.
      - name: model
        data_type: varchar
        description: >-
          `article` for the published method, `longball` for ours, or the name of a baseline.
      - name: sample
        data_type: varchar
        description: The data that the score was taken on.
      - name: metric
        data_type: varchar
        description: What was measured; each layer's page defines its own.
      - name: value
        data_type: double
        description: The score.
