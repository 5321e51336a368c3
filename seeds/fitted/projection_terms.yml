seeds:
  - name: projection_terms
    description: >
      Fitted terms of the projections: playing time in season, and what Statcast adds. A vintage
      learnt only from seasons before its first_season. Regenerate with
      `longball reseed projection_terms`.
    config:
      column_types:
        subject: varchar
        first_season: integer
        term: varchar
        value: double
