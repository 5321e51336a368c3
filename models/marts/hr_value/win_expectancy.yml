models:
  - name: win_expectancy
    description: >-
      One row per season with loaded plays and situation: the batting team's chance of winning.
    data_tests:
      - grain:
          arguments:
            columns: [season, game_type, inning, is_bottom, outs, bases, batting_lead]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_type
        data_type: varchar
        description: >-
          `regular` or `postseason`, which has no extra-inning runner.
      - name: inning
        data_type: integer
        description: The inning of a nine-inning game. 10 stands for every extra inning.
      - name: is_bottom
        data_type: boolean
        description: Whether the home team is batting.
      - name: outs
        data_type: integer
        description: Outs. 3 is the end of the half-inning.
      - name: bases
        data_type: integer
        description: '{{ doc("bases_before") }}'
      - name: batting_lead
        data_type: integer
        description: The batting team's lead, from -15 to 15.
      - name: win_probability
        data_type: double
        description: The batting team's chance of winning.
      - name: leverage
        data_type: double
        description: '{{ doc("leverage") }}'
