models:
  - name: mart_presavg__backtest
    description: One row per scored batter-game, beside the batter's next game.
