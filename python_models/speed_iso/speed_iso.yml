models:
  - name: fit_speed_iso__hits
    description: Both models' predictions, speed curves and scores, as one bundle.
  - name: fit_speed_iso__classifiers
    description: The twelve-classifier comparison as one bundle, empty unless it was asked for.
    config:
      meta:
        compare: "{{ (var('speed_compare_classifiers') | string | lower == 'true') | as_bool }}"
