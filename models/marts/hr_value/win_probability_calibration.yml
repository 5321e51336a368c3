models:
  - name: win_probability_calibration
    description: >-
      One row per season and tenth of win probability: how often the batting team went on to win.
    data_tests:
      - grain:
          arguments:
            columns: [season, tenth]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: tenth
        data_type: integer
        description: 1 for chances up to .1, and so on to 10.
      - name: pa
        data_type: integer
        description: Plate appearances that began with such a chance, in games that had a winner.
      - name: predicted
        data_type: double
        description: Their mean chance.
      - name: observed
        data_type: double
        description: The share in which the batting team won.
      - name: log_loss
        data_type: double
        description: The mean log loss of those chances.
      - name: baseline_log_loss
        data_type: double
        description: The same for a rule of thumb that knows the lead, the inning and the outs.
