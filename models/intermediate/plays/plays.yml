models:
  - name: int_batted_balls
    description: One row per Statcast ball in play of the regular season.
  - name: int_retrosheet_plays
    description: One row per Retrosheet play, under the warehouse's ids.
  - name: int_plays
    description: >-
      One row per play, postseason included: each game from its event file, or else from Statcast
      where that has all of the batter's turns. player_id and pitcher_id are those who are charged.
  - name: int_plate_appearances
    description: One row per plate appearance of int_plays, with its event's flags.
  - name: int_statcast_links
    description: One row per Retrosheet plate appearance that Statcast has too, with Statcast's key.
