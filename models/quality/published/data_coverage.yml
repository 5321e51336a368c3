models:
  - name: data_coverage
    description: One row per source and season that the build read.
    data_tests:
      - grain:
          arguments:
            columns: [source, season]
    columns:
      - name: source
        data_type: varchar
        description: >-
          One of statcast, statcast_partial (games that only a filtered or one-batter export has),
          retrosheet_events, retrosheet_game_logs, retrosheet_schedule, mlb_schedule, sprint_speed
          and lahman.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: games
        data_type: integer
        description: Games that the source has; NULL for sprint speed.
      - name: first_date
        data_type: date
        description: The date of its first game.
      - name: last_date
        data_type: date
        description: The date of its last game.
      - name: missing_days
        data_type: integer
        description: >-
          Days of that season with games that no loaded file has; data_issues lists them.
      - name: batted_balls
        data_type: integer
        description: Statcast's balls in play.
      - name: untracked_balls
        data_type: integer
        description: Those without a launch speed or angle.
      - name: is_simulated
        data_type: boolean
        description: Whether this is the invented league that stands in when there are no files.
