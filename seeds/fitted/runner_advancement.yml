seeds:
  - name: runner_advancement
    description: >
      The realistic chain's parameters, learnt from the event files of 1999-2024: given outs and
      bases, the chance of each kind of play with each result. total_per_play turns plays of a kind
      into the league total that counts them. `longball reseed runner_advancement` rewrites it.
    config:
      column_types: {probability: double, total_per_play: double}
