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
      - name: standard_error
        data_type: double
        description: The score's standard error, where it is known.
      - name: first_season
        data_type: integer
        description: The sample's first season.
      - name: last_season
        data_type: integer
        description: The sample's last season.
      - name: sample_size
        data_type: integer
        description: How many things were scored, such as at-bats, batters or forecasts.
      - name: is_held_out
        data_type: boolean
        description: >-
          Whether the model was tuned and fitted without this sample. The layer's page says if it
          was revised after the sample was first scored.
