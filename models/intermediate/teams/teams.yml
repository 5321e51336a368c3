models:
  - name: int_teams
    description: One row per team and season, with its name and franchise.
  - name: int_park_factors
    description: >-
      One row per park and season in which it was used, from that season and the four before.
  - name: int_team_park_factors
    description: >-
      One row per team and season: how its schedule's parks scale runs. Ours with about two seasons
      of home games loaded, and Lahman's until then.
