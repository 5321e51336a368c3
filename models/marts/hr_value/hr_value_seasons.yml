models:
  - name: hr_value_seasons
    description: >-
      One row per season from 1871, with the runs that a home run drives in by three chains and,
      where plays are loaded, what it really drove in and added. The chains need 1,000 plate
      appearances.
    data_tests:
      - grain:
          arguments:
            columns: [season]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: totals_source
        data_type: varchar
        description: Where the league totals come from, `lahman` or the loaded whole `games`.
      - name: pa
        data_type: integer
        description: '{{ doc("hr_value_pa") }}'
      - name: hr
        data_type: integer
        description: '{{ doc("hr") }}'
      - name: obp
        data_type: double
        description: The league's on-base percentage.
      - name: article_expected_runners
        data_type: double
        description: Runners on base for the average batter, in the article's 8-state chain.
      - name: article_chain_value
        data_type: double
        description: Runs per home run in the article's 8-state chain, 1 plus the expected runners.
      - name: exact_chain_value
        data_type: double
        description: Runs per home run under the article's rules, solved over 24 base-out states.
      - name: realistic_chain_value
        data_type: double
        description: >-
          Runs per home run in a 24-state chain with real advancement, double plays, errors and
          steals. The best estimate for a season without plays.
      - name: observed_runs_per_hr
        data_type: double
        description: '{{ doc("hr_value_observed_runs_per_hr") }}'
      - name: re24_value
        data_type: double
        description: >-
          Runs that the average home run added to its inning's expectation. Less than it drove in,
          since some of the runners would have scored anyway.
      - name: solo_share
        data_type: double
        description: Share of the observed home runs that came with the bases empty.
      - name: two_run_share
        data_type: double
        description: Share that came with one on.
      - name: three_run_share
        data_type: double
        description: Share that came with two on.
      - name: grand_slam_share
        data_type: double
        description: Share that came with the bases loaded.
      - name: observed_source
        data_type: varchar
        description: '{{ doc("hr_value_observed_source") }}'
      - name: observed_pa
        data_type: integer
        description: >-
          Plate appearances in the loaded plays; fewer than pa when only part of the season is
          loaded.
      - name: observed_hr
        data_type: integer
        description: Home runs in the loaded plays whose runs are known.
      - name: exact_runs_per_nine
        data_type: double
        description: Runs per nine innings under the article's rules.
      - name: realistic_runs_per_nine
        data_type: double
        description: Runs per nine innings in the realistic chain.
      - name: observed_runs_per_nine
        data_type: double
        description: '{{ doc("hr_value_observed_runs_per_nine") }}'
