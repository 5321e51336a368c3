unit_tests:
  - name: what_the_folder_lacks_as_a_whole_is_a_warning
    description: A season that is partly loaded has warnings of its own.
    model: data_issues
    given:
      - input: ref('int_missing_seasons')
        rows: [{season: 2025, is_partly_loaded: false}, {season: 2026, is_partly_loaded: true}]
      - input: ref('int_unmatched_batters')
        rows: [{player_id: a}, {player_id: b}]
      - input: ref('int_all_games')
        rows: [{game_type: postseason}]
      - {input: ref('batted_balls'), rows: []}
      - {input: ref('games'), rows: []}
      - {input: ref('int_missing_games'), rows: []}
      - {input: ref('stg_files__notes'), rows: []}
      - input: ref('qa_files__retrosheet_issues')
        format: sql
        rows: select '' as issue where false
      - input: ref('qa_files__export_issues')
        format: sql
        rows: select '' as issue where false
      - input: ref('qa_files__disagreements')
        format: sql
        rows: select '' as game_id where false
    expect:
      format: csv
      rows: |
        severity,issue,season,row_count
        warning,missing_seasons,2025,1
        warning,no_register,,2
        warning,only_postseason,,1
