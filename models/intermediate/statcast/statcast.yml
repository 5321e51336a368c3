models:
  - name: int_statcast_events
    description: One row per Statcast turn at bat, from the export that wins it.
  - name: int_statcast_export_games
    description: One row per export and game, with whether the export holds all of it.
  - name: int_statcast_plays
    description: >-
      One row per Statcast turn at bat, under the warehouse's ids. A turn that a runner's out cut
      short is here too, with is_plate_appearance false.
  - name: int_statcast_states
    description: One row per Statcast turn of a whole game, with the state after it.
