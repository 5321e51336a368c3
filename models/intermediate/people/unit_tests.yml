unit_tests:
  - name: one_person_has_one_id
    description: >-
      A renamed Retrosheet id stays one person, the register outranks the games, and the games
      link a rookie whom the register lacks.
    model: int_player_records
    given:
      - input: ref('stg_register__people')
        format: csv
        rows: |
          key_person,mlbam_id,retro_id,bbref_id,mlb_played_last
          k1,11,new001,old01,1961
          k2,22,star001,star01,2024
      - input: ref('stg_lahman__people')
        format: csv
        rows: |
          lahman_id,bbref_id,retro_id
          star01,old01,old001
      - input: ref('int_player_links')
        rows:
          - {mlbam_id: 22, retro_id: other001}
          - {mlbam_id: 33, retro_id: rook001}
      - input: ref('stg_retrosheet__rosters')
        rows: [{retro_id: old001}, {retro_id: other001}, {retro_id: rook001}]
      - input: ref('int_statcast_names')
        rows: [{mlbam_id: 22}, {mlbam_id: 33}]
    expect:
      format: csv
      rows: |
        player_id,mlbam_id,retro_id
        old001,11,new001
        old001,,old001
        old001,,old001
        22,22,star001
        other001,,other001
        33,,rook001
        33,33,
