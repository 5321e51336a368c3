models:
  - name: hr_value_states
    description: >-
      One row per season, chain and state, with its stationary probability and waiting time.
    data_tests:
      - grain:
          arguments:
            columns: [season, chain, state]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: chain
        data_type: varchar
        description: '{{ doc("hr_value_chain") }}'
      - name: state
        data_type: integer
        description: '{{ doc("hr_value_state") }}'
      - name: outs
        data_type: integer
        description: Outs, 0 to 2; NULL in the base chain.
      - name: bases
        data_type: integer
        description: >-
          Runners, 0 to 7, with first = 1, second = 2 and third = 4; NULL in the out chain.
      - name: probability
        data_type: double
        description: The long-run share of plate appearances in the state.
      - name: wait
        data_type: double
        description: >-
          Mean plate appearances from one in the state to the next, 1 over its probability.
      - name: expected_runs
        data_type: double
        description: Runs from the state to the third out, in the 24-state chains.
