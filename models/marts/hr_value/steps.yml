models:
  - name: mart_hr_value__plays
    description: One row per play of int_plays, with its RE24, leverage and WPA.
