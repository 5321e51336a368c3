models:
  - name: fit_speed_iso__hits
    description: Both models' predictions, speed curves and scores, as a bundle a season.
  - name: fit_speed_iso__latest_models
    description: >-
      The two models that score the latest season, trained on earlier ones, so that a new day need
      not train them again. Other seasons' models are not kept, as a forest takes 100 MB.
  - name: fit_speed_iso__classifiers
    description: The twelve-classifier comparison as one bundle, empty unless it was asked for.
    config:
      meta:
        compare: "{{ (var('speed_compare_classifiers') | string | lower == 'true') | as_bool }}"
