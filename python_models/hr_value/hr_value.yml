models:
  - name: fit_hr_value__chains
    description: Every chain of every season, and their backtest, as one bundle.
  - name: fit_hr_value__held_out
    description: One row per training season, with its chain on a table learnt from the others.
  - name: fit_hr_value__woba
    description: One row per season, with wOBA's weights.
  - name: fit_hr_value__wins
    description: One row per season, game type and situation, with the chance of winning.
