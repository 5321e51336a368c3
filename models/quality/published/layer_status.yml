models:
  - name: layer_status
    description: >-
      One row per statistical layer: whether the loaded data filled it.
    data_tests:
      - grain:
          arguments:
            columns: [layer]
    columns:
      - name: layer
        data_type: varchar
        description: The layer's name, as in model_scores.
      - name: status
        data_type: varchar
        description: One of ok, partial and empty.
        data_tests:
          - accepted_values:
              arguments:
                values: [ok, partial, empty]
      - name: reason
        data_type: varchar
        description: What the layer was built from, or what to add.
