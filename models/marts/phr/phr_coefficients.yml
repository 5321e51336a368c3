models:
  - name: phr_coefficients
    description: One row per term of the regression of HR/PA that gives pHR.
    data_tests:
      - grain:
          arguments:
            columns: [term]
    columns:
      - name: term
        data_type: varchar
        description: >-
          `intercept` or an input. projected_pa is PA, plus a typical batter's for the rest of an
          unfinished season.
      - name: coefficient
        data_type: double
        description: Change in HR/PA for a unit of the input.
      - name: std_error
        data_type: double
        description: The coefficient's standard error.
      - name: p_value
        data_type: double
        description: Two-sided p-value of the coefficient.
      - name: vif
        data_type: double
        description: Variance inflation factor. NULL for the intercept.
      - name: average
        data_type: double
        description: The input's mean over the batters that the formula was fitted to.
      - name: phr_fit
        data_type: varchar
        description: >-
          The formula used: `article` or `selected` inputs fitted to the loaded seasons, or the
          `reference` that comes with longball.
