models:
  - name: int_statcast_events
    description: One row per turn at bat in any export, with the newest value of each column.
  - name: int_statcast_outcomes
    description: One row per loaded turn, with its half-inning and its last play's outs and runs.
  - name: int_statcast_holes
    description: One row per skipped number or turn without an outcome that the rules can explain.
  - name: int_statcast_turns
    description: One row per turn, holes included, with its place in the batting order.
  - name: int_statcast_states
    description: One row per play of a whole game, with the states before and after it.
  - name: int_statcast_batter_games
    description: One row per batter and game that counts though the exports lack part of the game.
  - name: int_statcast_batter_turns
    description: One row per regular-season plate appearance that a batter's Statcast rates cover.
  - name: int_statcast_plays
    description: >-
      One row per Statcast play of the regular season or the postseason, under the warehouse's ids.
      Runners' plays are here too, with is_plate_appearance false, and share their turn's
      at_bat_number. Only whole games have slots and the state after a play.
    data_tests:
      - grain:
          arguments:
            columns: [game_pk, play_number]
