models:
  - name: speed_iso_changes
    description: >-
      One row per batter and season in which, as in the season before, he had a measured speed and
      30 modelled hits: what his change in speed should have done, and what happened.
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
      - name: speed_change
        data_type: double
        description: Sprint speed less the previous season's, in feet a second.
      - name: expected_change
        data_type: double
        description: The change in extra bases per hit that the longball model credits to speed.
      - name: observed_change
        data_type: double
        description: The change in true extra bases per hit beyond what his contact was worth.
      - name: weight
        data_type: double
        description: >-
          The pair's precision in hits: 1 / (1 / hits then + 1 / hits now).
