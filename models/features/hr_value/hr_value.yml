models:
  - name: feat_hr_value__batting
    description: One row per batting line that enters the league totals.
  - name: feat_hr_value__event_seasons
    description: The seasons that event files cover, which a new day of Statcast leaves as they were.
  - name: feat_hr_value__league_totals
    description: One row per season, with the league's counts.
  - name: feat_hr_value__seasons
    description: >-
      One row per season: the league's counts, beside what its plays show.
  - name: feat_hr_value__training_plays
    description: One row per season and kind of play that advancement is learnt from.
