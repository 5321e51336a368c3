models:
  - name: speed_iso_league
    description: >-
      One row per season, model and change in sprint speed: the league's curve and its extremes.
    data_tests:
      - grain:
          arguments:
            columns: [season, model, speed_change]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: model
        data_type: varchar
        description: '{{ doc("model") }}'
      - name: speed_change
        data_type: double
        description: Feet a second added to sprint speed, from -1.5 to 1.5 in steps of 0.5.
      - name: iso_change
        data_type: double
        description: The change in the league's ISO, were every batter's speed changed.
      - name: iso_change_low
        data_type: double
        description: Low end of the 90% interval for iso_change; NULL for `article`.
      - name: iso_change_high
        data_type: double
        description: High end of the 90% interval for iso_change; NULL for `article`.
      - name: regulars
        data_type: integer
        description: Batters with at least half as many at-bats as the season's leader.
      - name: mean_iso_change
        data_type: double
        description: The regulars' mean change in ISO.
      - name: min_iso_change
        data_type: double
        description: The lowest change among the regulars.
      - name: max_iso_change
        data_type: double
        description: The highest change among the regulars.
