models:
  - name: phr_selection_terms
    description: One row per step of phr_selection and input of that step's regression.
    data_tests:
      - grain:
          arguments:
            columns: [step, term]
    columns:
      - name: step
        data_type: integer
        description: The step, as in phr_selection.
      - name: term
        data_type: varchar
        description: The input.
      - name: coefficient
        data_type: double
        description: Change in HR/PA for a unit of the input.
      - name: p_value
        data_type: double
        description: Two-sided p-value of the coefficient.
      - name: vif
        data_type: double
        description: Variance inflation factor.
