models:
  - name: stg_lahman__teams
    description: One row per major-league team and season; `team` is its Retrosheet code.
  - name: stg_lahman__batting
    description: One row per batter, season and stint with a major-league team.
  - name: stg_lahman__postseason_batting
    description: One row per batter, season and round of the major leagues' postseason.
  - name: stg_lahman__pitching
    description: One row per pitcher, season and stint with a major-league team.
  - name: stg_lahman__appearances
    description: One row per player, season and major-league team, with games by position.
  - name: stg_lahman__people
    description: One row per person.
  - name: stg_lahman__parks
    description: One row per park, by its Retrosheet code.
  - name: stg_lahman__games_played
    description: One row per major-league team and finished season, with the games that it played.
