models:
  - name: hr_forecast_distributions
    description: >-
      One row per forecast and possible total with a chance above one in a billion, for the latest
      date and those in the var forecast_distribution_dates.
    data_tests:
      - grain:
          arguments:
            columns: [as_of_date, subject, subject_id, model, remaining_hr]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: subject
        data_type: varchar
        description: >-
          `league`, `team` or `batter`.
      - name: subject_id
        data_type: varchar
        description: >-
          `league`, the team's code or the batter's player_id.
      - name: model
        data_type: varchar
        description: '{{ doc("model") }}'
      - name: remaining_hr
        data_type: integer
        description: Home runs to come.
      - name: final_hr
        data_type: integer
        description: The season's total if that many are hit.
      - name: probability
        data_type: double
        description: The chance of exactly that many.
      - name: p_at_least
        data_type: double
        description: The chance of that many or more.
