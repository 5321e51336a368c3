models:
  - name: team_hr_forecasts
    description: >-
      One row per team and date: its final home-run total. The dates are April 15, the first of May
      to September, the latest, and those in the var forecast_distribution_dates.
    data_tests:
      - grain:
          arguments:
            columns: [season, as_of_date, team]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: team
        data_type: varchar
        description: The team's Retrosheet code.
      - name: hr_to_date
        data_type: integer
        description: Home runs so far.
      - name: games_to_date
        data_type: integer
        description: Its games loaded so far.
      - name: games_left
        data_type: integer
        description: Its games to come or missing from the files.
      - name: on_pace_for
        data_type: double
        description: Home runs so far, scaled from the team's games to date to its whole season.
      - name: final_mean
        data_type: double
        description: The expected final total.
      - name: final_q05
        data_type: integer
        description: The 5th percentile of the final total.
      - name: final_q10
        data_type: integer
        description: The 10th percentile of the final total.
      - name: final_q50
        data_type: integer
        description: The median final total.
      - name: final_q90
        data_type: integer
        description: The 90th percentile of the final total.
      - name: final_q95
        data_type: integer
        description: The 95th percentile of the final total.
      - name: p_200
        data_type: double
        description: The chance of finishing with 200 or more.
      - name: p_250
        data_type: double
        description: The chance of finishing with 250 or more.
      - name: p_300
        data_type: double
        description: The chance of finishing with 300 or more.
      - name: record_hr
        data_type: integer
        description: The most by a team in any earlier season; NULL if there is none.
      - name: p_record
        data_type: double
        description: The chance of tying or breaking that record.
