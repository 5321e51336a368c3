seeds:
  - name: expected_reference
    description: >-
      The weights of the batted-ball model in 2022, with a column for each step and for each fold
      of games that the fit left out. Regenerate with `longball reseed expected_reference`.
