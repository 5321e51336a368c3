models:
  - name: phr_selection
    description: One row per step of the article's variable selection, run on the training seasons.
    data_tests:
      - grain:
          arguments:
            columns: [step]
    columns:
      - name: step
        data_type: integer
        description: The order of the steps, from 1.
      - name: stage
        data_type: varchar
        description: >-
          `selection`; or the comparison with smaller models of the set that it picked
          (`confirm_selected`) or of the article's six (`confirm_article`).
      - name: candidate
        data_type: varchar
        description: The input on trial, or in a comparison those left out.
      - name: decision
        data_type: varchar
        description: >-
          `kept`, `refused`, `retried` (without a collinear input), `unavailable` or `barred`. In a
          comparison `full`, then `confirmed` where AIC and BIC both prefer the full model, else
          `not_confirmed`.
      - name: reason
        data_type: varchar
        description: Why, in a sentence.
      - name: inputs
        data_type: varchar
        description: The inputs of this step's regression. NULL if none was run.
      - name: adjusted_r2
        data_type: double
        description: Its adjusted R².
      - name: aic
        data_type: double
        description: Its Akaike information criterion. Lower is better.
      - name: bic
        data_type: double
        description: Its Bayesian information criterion. Lower is better.
      - name: max_p_value
        data_type: double
        description: The highest p-value of its inputs.
      - name: max_vif
        data_type: double
        description: The highest VIF of its inputs.
