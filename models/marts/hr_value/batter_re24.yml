models:
  - name: batter_re24
    description: >-
      One row per batter and season with run expectancy, with the runs that his plate appearances
      added, in all innings. Steals and other running plays are not his.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: pa
        data_type: integer
        description: >-
          Plate appearances that are valued. In event files that is all of them; in Statcast, all
          whose state before and after is known.
      - name: re24
        data_type: double
        description: Runs scored on those plays, plus the change in run expectancy.
      - name: hr
        data_type: integer
        description: Home runs among them.
      - name: hr_runs
        data_type: integer
        description: Runs that those home runs drove in.
      - name: hr_re24
        data_type: double
        description: The part of re24 that came from them.
      - name: wpa
        data_type: double
        description: His win probability added, over those plate appearances.
      - name: hr_wpa
        data_type: double
        description: The part of it from home runs.
      - name: leverage
        data_type: double
        description: Their mean leverage.
