models:
  - name: hr_value_backtest
    description: >-
      One row per scored season and model, with a prediction that learnt nothing from that season's
      plays. model_scores sums it up.
    data_tests:
      - grain:
          arguments:
            columns: [season, model]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: model
        data_type: varchar
        description: >-
          `article` (the 8-state chain), `exact_chain`, `longball` (the realistic chain), or the
          baselines `constant` and `obp_hr_regression`.
      - name: observed_source
        data_type: varchar
        description: '{{ doc("hr_value_observed_source") }}'
      - name: predicted_runs_per_hr
        data_type: double
        description: The model's runs per home run.
      - name: observed_runs_per_hr
        data_type: double
        description: '{{ doc("hr_value_observed_runs_per_hr") }}'
      - name: predicted_runs_per_nine
        data_type: double
        description: The model's runs per nine innings, where it has them.
      - name: observed_runs_per_nine
        data_type: double
        description: '{{ doc("hr_value_observed_runs_per_nine") }}'
