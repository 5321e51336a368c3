models:
  - name: speed_iso_curves
    description: >-
      One row per batter with a Statcast at-bat, season, model and change in sprint speed: his ISO
      on the same hits, had he been that much faster or slower.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, model, speed_change]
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
      - name: speed_change
        data_type: double
        description: Feet a second added to sprint speed, from -1.5 to 1.5 in steps of 0.5.
      - name: sprint_speed
        data_type: double
        description: His speed after the change; NULL if he has none, when the league's stands in.
      - name: ab
        data_type: integer
        description: At-bats in the Statcast files.
      - name: iso
        data_type: double
        description: >-
          True isolated power: extra bases per at-bat.
      - name: predicted_iso
        data_type: double
        description: Predicted ISO at the changed speed.
      - name: iso_change
        data_type: double
        description: Predicted ISO at the changed speed, less that at his own.
      - name: iso_change_low
        data_type: double
        description: Low end of the 90% interval for iso_change; NULL for `article`.
      - name: iso_change_high
        data_type: double
        description: High end of the 90% interval for iso_change; NULL for `article`.
