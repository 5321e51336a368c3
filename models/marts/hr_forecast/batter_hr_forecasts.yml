models:
  - name: batter_hr_forecasts
    description: >-
      One row per batter who has batted that season and date: his final home-run total. The dates
      are those of team_hr_forecasts.
    data_tests:
      - grain:
          arguments:
            columns: [season, as_of_date, player_id]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team") }}'
      - name: pa_to_date
        data_type: integer
        description: Plate appearances so far.
      - name: hr_to_date
        data_type: integer
        description: Home runs so far.
      - name: games_to_date
        data_type: integer
        description: His team's games so far that have every batter's line.
      - name: games_left
        data_type: integer
        description: >-
          His team's other games: to come, missing, or known only from game logs.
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
      - name: p_30
        data_type: double
        description: The chance of finishing with 30 or more.
      - name: p_40
        data_type: double
        description: The chance of finishing with 40 or more.
      - name: p_50
        data_type: double
        description: The chance of finishing with 50 or more.
      - name: p_60
        data_type: double
        description: The chance of finishing with 60 or more.
      - name: record_hr
        data_type: integer
        description: The most by a batter in any earlier season; NULL if there is none.
      - name: p_record
        data_type: double
        description: The chance of tying or breaking that record.
