models:
  - name: int_player_links
    description: One row per MLBAM id that the games themselves tie to a Retrosheet id.
  - name: int_player_records
    description: One row per source's record of a person.
  - name: int_players
    description: One row per person in Lahman, the register or the loaded files.
  - name: int_retro_ids
    description: One row per Retrosheet id, with its player_id.
  - name: int_sprint_speeds
    description: One row per runner and season.
  - name: int_statcast_names
    description: One row per MLBAM id in the Savant files.
  - name: int_lahman_ids
    description: One row per Lahman id, with its player_id.
  - name: int_positions
    description: One row per player and season whose main position is known.
  - name: int_unmatched_batters
    description: One row per batter whose earlier seasons cannot be found for want of the register.
