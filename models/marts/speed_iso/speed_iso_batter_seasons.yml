models:
  - name: speed_iso_batter_seasons
    description: >-
      One row per batter with a Statcast at-bat, season and model: true and predicted ISO, and the
      extra bases that his speed earned.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, model]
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
      - name: model
        data_type: varchar
        description: '{{ doc("model") }}'
      - name: fitted_on
        data_type: varchar
        description: The earlier seasons that trained the model, or `cross-fitted`.
      - name: sprint_speed
        data_type: double
        description: The speed that the models were given, in feet a second.
      - name: speed_source
        data_type: varchar
        description: >-
          `measured` that season, carried from an `earlier_season` (two back at most), or `none`.
      - name: league_speed
        data_type: double
        description: The leaderboard's mean speed, weighted by competitive runs.
      - name: ab
        data_type: integer
        description: At-bats in the Statcast files.
      - name: modelled_hits
        data_type: integer
        description: Singles, doubles and triples whose bases the model predicted.
      - name: unmodelled_hits
        data_type: integer
        description: Those that keep their true bases; speed_iso_hits says why.
      - name: iso
        data_type: double
        description: >-
          True isolated power: extra bases per at-bat.
      - name: predicted_iso
        data_type: double
        description: ISO with the modelled hits' extra bases predicted, and all others as they were.
      - name: predicted_iso_low
        data_type: double
        description: Low end of the range that holds true ISO 90% of the time; NULL for `article`.
      - name: predicted_iso_high
        data_type: double
        description: High end of that range; NULL for `article`.
      - name: residual
        data_type: double
        description: True ISO less predicted ISO; NULL when no hit was modelled.
      - name: bases_over_average
        data_type: double
        description: >-
          Extra bases expected on his modelled hits, less those expected at the league's speed; NULL
          for `article`.
      - name: bases_over_average_low
        data_type: double
        description: Low end of the 90% interval for bases_over_average.
      - name: bases_over_average_high
        data_type: double
        description: High end of the 90% interval for bases_over_average.
      - name: iso_over_average
        data_type: double
        description: >-
          The ISO that his legs added: bases_over_average per at-bat.
      - name: iso_over_average_low
        data_type: double
        description: Low end of the 90% interval for iso_over_average.
      - name: iso_over_average_high
        data_type: double
        description: High end of the 90% interval for iso_over_average.
      - name: statcast_share
        data_type: double
        description: '{{ doc("statcast_share") }}'
