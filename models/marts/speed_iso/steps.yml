models:
  - name: mart_speed_iso__gains
    description: One row per batter, season, model and change in speed.
  - name: mart_speed_iso__predictions
    description: One row per modelled hit and model.
