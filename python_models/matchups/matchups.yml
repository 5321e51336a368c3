models:
  - name: fit_matchups__games
    description: >
      Every starter of every whole game, with that morning's forecast. Each season also keeps the
      filter's beliefs after its last day.
  - name: fit_matchups__slate
    description: The rows of feat_matchups__slate with their forecasts, from the latest beliefs.
