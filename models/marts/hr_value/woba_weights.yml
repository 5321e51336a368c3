models:
  - name: woba_weights
    description: One row per season since 1871, with what wOBA and wRC+ are worked out from.
    data_tests:
      - grain:
          arguments:
            columns: [season]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: walk_weight
        data_type: double
        description: The weight of an unintentional walk or a hit by pitch.
      - name: single_weight
        data_type: double
        description: The weight of a single.
      - name: double_weight
        data_type: double
        description: The weight of a double.
      - name: triple_weight
        data_type: double
        description: The weight of a triple.
      - name: home_run_weight
        data_type: double
        description: The weight of a home run.
      - name: woba_scale
        data_type: double
        description: Points of wOBA per run per plate appearance.
      - name: league_woba
        data_type: double
        description: The league's wOBA.
      - name: batters_woba
        data_type: double
        description: The league's wOBA without its pitchers.
      - name: runs_per_pa
        data_type: double
        description: >-
          The league's runs per plate appearance; the chain's figure where runs are unknown.
