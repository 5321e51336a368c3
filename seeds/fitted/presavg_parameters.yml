seeds:
  - name: presavg_parameters
    description: >
      The parameters of hit_probability, fitted to 1999-2010 by
      `longball reseed presavg_parameters`: how each rate moves, and the logistic coefficients of
      a hit in an at-bat and in a game.
    config:
      column_types: {part: varchar, term: varchar, value: double}
