models:
  - name: hr_value_base_states
    description: >-
      One row per season and base state, with how often each chain expects a batter to find it,
      beside how often batters did.
    data_tests:
      - grain:
          arguments:
            columns: [season, bases]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: bases
        data_type: integer
        description: Runners, 0 to 7, with first = 1, second = 2 and third = 4.
      - name: bases_label
        data_type: varchar
        description: The occupied bases in words.
      - name: article_share
        data_type: double
        description: Share of plate appearances in the article's 8-state chain.
      - name: exact_share
        data_type: double
        description: Share under the article's rules over 24 states.
      - name: realistic_share
        data_type: double
        description: Share in the realistic chain.
      - name: observed_share
        data_type: double
        description: Share in the loaded plays.
      - name: observed_hr
        data_type: integer
        description: Home runs hit in the state.
      - name: re24_value
        data_type: double
        description: Their mean RE24; exactly 1 with the bases empty.
