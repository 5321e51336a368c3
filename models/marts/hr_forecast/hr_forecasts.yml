models:
  - name: hr_forecasts
    description: >-
      One row per calendar date of a season and model: the league's home runs to come, as forecast
      after that date's games.
    data_tests:
      - grain:
          arguments:
            columns: [season, as_of_date, model]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: model
        data_type: varchar
        description: '{{ doc("model") }}'
      - name: team_games_to_date
        data_type: integer
        description: Team-games loaded so far; a game is two.
      - name: hr_to_date
        data_type: integer
        description: Home runs in those team-games.
      - name: team_games_left
        data_type: integer
        description: >-
          Team-games of the season that hr_to_date does not count: those to come and those missing.
      - name: team_games_missing
        data_type: integer
        description: >-
          How many of team_games_left were already played but are not in the files; an estimate
          where there is no schedule.
      - name: games_left_source
        data_type: varchar
        description: >-
          `played` for a finished season, `schedule` for one in progress, or `assumed_full_season`
          if it has no schedule.
      - name: remaining_mean
        data_type: double
        description: Expected home runs in the team-games left.
      - name: remaining_sd
        data_type: double
        description: The standard deviation of the home runs to come.
      - name: remaining_q05
        data_type: integer
        description: The 5th percentile of the home runs to come.
      - name: remaining_q50
        data_type: integer
        description: The median of the home runs to come.
      - name: remaining_q95
        data_type: integer
        description: The 95th percentile of the home runs to come.
      - name: final_mean
        data_type: double
        description: The expected total for the season.
      - name: record_season
        data_type: integer
        description: The earlier season with the most home runs; NULL if there is none.
      - name: record_hr
        data_type: integer
        description: Its home runs.
      - name: hr_needed
        data_type: integer
        description: Home runs still needed to tie it; 0 once it is tied.
      - name: p_record
        data_type: double
        description: The chance of tying or breaking it.
      - name: ab_to_date
        data_type: integer
        description: At-bats so far; NULL, like the rates, once a game log lacks them.
      - name: rate_to_date
        data_type: double
        description: Home runs per at-bat so far.
      - name: final_rate_mean
        data_type: double
        description: Expected home runs per at-bat for the season.
      - name: final_rate_q05
        data_type: double
        description: The 5th percentile of that rate.
      - name: final_rate_q50
        data_type: double
        description: Its median.
      - name: final_rate_q95
        data_type: double
        description: Its 95th percentile.
      - name: record_rate_season
        data_type: integer
        description: The earlier season with the most home runs per at-bat.
      - name: record_rate
        data_type: double
        description: Its home runs per at-bat.
      - name: hr_needed_for_rate
        data_type: integer
        description: Home runs still needed to reach that rate over the expected at-bats.
      - name: p_rate_record
        data_type: double
        description: The chance of tying or breaking the record rate.
