models:
  - name: int_batted_balls
    description: One row per Statcast ball in play of the regular season.
  - name: int_plays
    description: One row per play of either source, each game from one of them.
  - name: int_retrosheet_plays
    description: One row per Retrosheet play, under the warehouse's ids.
