models:
  - name: speed_classifier_confusion
    description: >-
      One row per classifier and cell of its confusion matrix. Empty unless the build set
      speed_compare_classifiers.
    data_tests:
      - grain:
          arguments:
            columns: [classifier, event, predicted_event]
    columns:
      - name: classifier
        data_type: varchar
        description: The classifier, as in speed_classifier_scores.
      - name: event
        data_type: varchar
        description: What the hit was.
      - name: predicted_event
        data_type: varchar
        description: The class given the highest probability.
      - name: hits
        data_type: integer
        description: Hits in the cell.
