models:
  - name: speed_iso_hits
    description: >-
      One row per Statcast single, double or triple, with what models that never saw it made of it.
      Predictions are NULL unless handling is `modelled`.
    data_tests:
      - grain:
          arguments:
            columns: [game_pk, at_bat_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: The plate appearance's number within its game.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: extra_bases
        data_type: integer
        description: >-
          Bases beyond first: 0, 1 or 2.
      - name: handling
        data_type: varchar
        description: >-
          `modelled`, or why the hit keeps its true bases: `untracked`, `imputed` (launch values
          filled in from the outcome), `no_sprint_speed` or `no_fit` (too few hits to train on).
      - name: hit_distance
        data_type: double
        description: Statcast's distance in feet to where the ball landed.
      - name: coordinate_distance
        data_type: double
        description: Feet to the hit coordinates, which mark where the ball was fielded.
      - name: article_event
        data_type: varchar
        description: The weighted forest's label.
      - name: p_single
        data_type: double
        description: The longball model's chance of a single.
      - name: p_double
        data_type: double
        description: The longball model's chance of a double.
      - name: p_triple
        data_type: double
        description: The longball model's chance of a triple.
      - name: expected_extra_bases
        data_type: double
        description: p_double plus twice p_triple.
      - name: average_runner_extra_bases
        data_type: double
        description: Expected extra bases had this batter run at the league's speed.
      - name: contact_extra_bases
        data_type: double
        description: Expected extra bases for an average batter at the league's speed.
