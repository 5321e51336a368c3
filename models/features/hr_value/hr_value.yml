models:
  - name: feat_hr_value__league_totals
    description: One row per season, with the league's counts.
  - name: feat_hr_value__seasons
    description: >-
      One row per season: the league's counts, beside what its plays show.
  - name: feat_hr_value__training_plays
    description: One row per season and kind of play that advancement is learnt from.
  - name: feat_hr_value__environments
    description: One row per season, with the league totals that its plays are valued by.
  - name: feat_hr_value__played_environments
    description: One row per season and game type whose plays are loaded.
  - name: feat_hr_value__event_seasons
    description: >-
      The seasons that event files cover, which a new day of Statcast leaves as they were.
