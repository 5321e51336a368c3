models:
  - name: fit_expected__balls
    description: >-
      One row per batted ball, with its chance of each outcome by its season's model (p_) and by
      the reference model alone, for an average runner (reference_p_).
