models:
  - name: teams
    description: One row per team and season since 1871.
    data_tests:
      - grain:
          arguments:
            columns: [team, season]
    columns:
      - name: team
        data_type: varchar
        description: Retrosheet's code, which every other table uses.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: team_name
        data_type: varchar
        description: Its name that season.
      - name: abbreviation
        data_type: varchar
        description: The one that fans use, such as NYY or CHC.
      - name: franchise_id
        data_type: varchar
        description: Lahman's id of the franchise, which stays the same when a team moves.
      - name: league
        data_type: varchar
        description: Its league, such as AL or NL.
      - name: division
        data_type: varchar
        description: E, C or W, from 1969.
