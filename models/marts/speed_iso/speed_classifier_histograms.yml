models:
  - name: speed_classifier_histograms
    description: >-
      One row per classifier, class and bin of predicted probability. Empty unless the build set
      speed_compare_classifiers.
    data_tests:
      - grain:
          arguments:
            columns: [classifier, event, probability_from]
    columns:
      - name: classifier
        data_type: varchar
        description: The classifier, as in speed_classifier_scores.
      - name: event
        data_type: varchar
        description: The class whose probability is binned.
      - name: probability_from
        data_type: double
        description: The bin's lower edge, included.
      - name: probability_to
        data_type: double
        description: The bin's upper edge, included only in the last bin.
      - name: hits
        data_type: integer
        description: Hits in the bin.
      - name: actual_hits
        data_type: integer
        description: Those of them that were of the class.
