models:
  - name: feat_projections__parks
    description: One row per team and loaded season, with its parks' effect on home runs and hits.
  - name: feat_projections__lines
    description: One row per batter and finished season, split into skills.
  - name: feat_projections__seasons
    description: One row per season that is projected or learnt from.
  - name: feat_projections__horizons
    description: One row per season and horizon, with the date whose projections it publishes.
  - name: feat_projections__history
    description: One row per batter and season, with what earlier seasons say of him.
  - name: feat_projections__to_date
    description: One row per batter and date in a season, with his line so far.
  - name: feat_projections__contact
    description: One row per batter whom Statcast has measured and date that he is projected from.
  - name: feat_projections__batters
    description: One row per batter and date that he is projected from, preseason or in season.
