seeds:
  - name: matchups_parameters
    description: >
      The regressions that turn the matchup filter's rates into a game's forecast, fitted to
      2012-2021 by `longball reseed matchups_parameters`.
    config:
      column_types: {part: varchar, term: varchar, value: double}
  - name: matchups_openings
    description: >
      The filter's effects of age, hands, slot, home, calendar and park, in log odds by rate, for
      a season whose predecessor is not loaded. Written by `longball reseed matchups_openings`. A
      park's row is used only in seasons after known_through.
