models:
  - name: int_run_expectancy
    description: One row per season and base-out state, with the runs to come in the inning.
  - name: int_transition_values
    description: One row per season and kind of play, with its RE24.
  - name: int_transitions
    description: One row per season and kind of play, from one base-out state to another.
