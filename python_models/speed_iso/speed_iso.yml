models:
  - name: speed_iso_fit
    description: Both models' predictions, speed curves and scores, as one bundle.
  - name: speed_classifier_fit
    description: The twelve-classifier comparison as one bundle, empty unless it was asked for.
    config:
      meta:
        compare: "{{ (var('speed_compare_classifiers') | string | lower == 'true') | as_bool }}"
