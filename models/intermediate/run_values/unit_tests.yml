unit_tests:
  - name: only_innings_that_must_be_played_out_are_full
    description: >
      Game A goes to a tenth with the automatic runner, rain ends game B in the sixth, and game C
      is a seven-inning game that needs an eighth. Each play's bases name it in the result.
    model: int_transitions
    given:
      - input: ref('event_types')
      - input: ref('int_games')
        rows:
          - {game_id: A, scheduled_innings: 9}
          - {game_id: C, scheduled_innings: 7}
      - input: ref('int_plays')
        format: sql
        rows: |
          select *, 2021 as season, true as is_from_events, 'single' as event, true as is_whole_game,
              'regular' as game_type, true as is_plate_appearance, 0 as outs_before,
              0 as outs_on_play, 0 as bases_after, 0 as lead_before
          from (values
              ('A', 1, 8, false, 0, 1), ('A', 2, 8, false, 1, 2), ('A', 3, 8, true, 3, 0),
              ('A', 4, 9, false, 4, 0), ('A', 5, 10, true, 2, 1),
              ('B', 1, 5, true, 5, 0), ('B', 2, 6, false, 6, 0),
              ('C', 1, 7, true, 7, 0), ('C', 2, 8, true, 7, 0)
          ) as plays (game_id, play_number, inning, is_bottom, bases_before, runs_on_play)
    expect:
      format: csv
      rows: |
        bases,is_full_inning,plays,runs_to_end
        0,true,1,3
        1,true,1,2
        3,true,1,0
        4,false,1,0
        2,false,1,1
        5,true,1,0
        6,false,1,0
        7,false,2,0
