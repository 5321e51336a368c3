models:
  - name: data_issues
    description: >-
      One row per thing to know about the loaded files: rows left out and why, missing days,
      untracked balls, and disagreements between sources.
    data_tests:
      - grain:
          arguments:
            columns: [issue_number]
    columns:
      - name: issue_number
        data_type: integer
        description: The row's place in this build's list, warnings first.
      - name: severity
        data_type: varchar
        description: Either warning, which the build also prints, or info.
      - name: issue
        data_type: varchar
        description: The kind of issue, as a short code.
      - name: source
        data_type: varchar
        description: The source that it is in.
      - name: season
        data_type: integer
        description: The season concerned, if it is one.
      - name: document
        data_type: varchar
        description: The file concerned, if it is one, from the data folder down.
      - name: game_id
        data_type: varchar
        description: The game concerned, if it is one.
      - name: row_count
        data_type: integer
        description: How many rows or games it touches.
      - name: detail
        data_type: varchar
        description: What happened, in words.
