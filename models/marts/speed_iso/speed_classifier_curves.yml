models:
  - name: speed_classifier_curves
    description: >-
      One row per classifier, class and threshold: up to 200 points of its ROC and precision-recall
      curves. Empty unless the build set speed_compare_classifiers.
    data_tests:
      - grain:
          arguments:
            columns: [classifier, event, threshold]
    columns:
      - name: classifier
        data_type: varchar
        description: The classifier, as in speed_classifier_scores.
      - name: event
        data_type: varchar
        description: The class, against the other two.
      - name: threshold
        data_type: double
        description: The least probability that counts as predicting the class.
      - name: false_positive_rate
        data_type: double
        description: Share of the other hits that reach the threshold.
      - name: recall
        data_type: double
        description: >-
          Share of the class's hits that reach it: the true positive rate.
      - name: precision
        data_type: double
        description: Share of the hits that reach it which are of the class.
