models:
  - name: hr_value_transitions
    description: >-
      One row per season, chain and possible step, which is each transition matrix without its
      zeros. The third out leads to the start of the next inning.
    data_tests:
      - grain:
          arguments:
            columns: [season, chain, from_state, to_state]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: chain
        data_type: varchar
        description: '{{ doc("hr_value_chain") }}'
      - name: from_state
        data_type: integer
        description: '{{ doc("hr_value_state") }}'
      - name: to_state
        data_type: integer
        description: The state after the step, numbered alike.
      - name: probability
        data_type: double
        description: >-
          The chance of the step. A step is a plate appearance or, in the realistic chain, any play.
