unit_tests:
  - name: a_career_that_may_lack_a_season_is_not_called_complete
    model: batter_careers
    given:
      - input: ref('int_batting_lines')
        format: csv
        rows: |
          player_id,season,game_type,source,is_official,is_complete,pa
          retired,2020,regular,lahman,true,true,500
          active,2024,regular,lahman,true,true,500
          active,2026,regular,games,true,true,50
          partial,2026,regular,games,true,false,10
          unmatched,2028,regular,games,true,true,20
      - input: ref('int_unmatched_batters')
        rows: [{player_id: unmatched}]
      - input: ref('int_missing_seasons')
        rows: [{season: 2025}]
      - input: ref('players')
        rows: []
    expect:
      format: csv
      rows: |
        player_id,pa,is_complete
        retired,500,true
        active,550,
        partial,10,false
        unmatched,20,
