models:
  - name: players
    description: One row per person in Lahman, the register or the loaded files.
    data_tests:
      - grain:
          arguments:
            columns: [player_id]
    columns:
      - name: player_id
        data_type: varchar
        description: >-
          The key that joins every table. The MLBAM id for those who played since 2008, where it is
          known, and otherwise the Retrosheet id.
      - name: player_name
        data_type: varchar
        description: First then last name; NULL when no source names him.
      - name: mlbam_id
        data_type: integer
        description: His id in Statcast.
      - name: retro_id
        data_type: varchar
        description: His id in Retrosheet.
      - name: bbref_id
        data_type: varchar
        description: His id at Baseball-Reference.
      - name: lahman_id
        data_type: varchar
        description: His id in the Lahman database.
      - name: birth_date
        data_type: date
        description: His date of birth.
      - name: search_name
        data_type: varchar
        description: His name in lower case and without accents, to search on.
      - name: fangraphs_id
        data_type: integer
        description: His id at FanGraphs, where the register has it.
      - name: bats
        data_type: varchar
        description: L, R, or B for both.
      - name: throws
        data_type: varchar
        description: L, R, or B for both.
      - name: position
        data_type: varchar
        description: The position at which he played most.
