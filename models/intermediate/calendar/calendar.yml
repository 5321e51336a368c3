models:
  - name: int_schedule
    description: >-
      One row per regular-season game that a schedule lists. Retrosheet's row is superseded on a
      day that MLB's schedule covers.
  - name: int_unplayed_games
    description: >-
      One row per scheduled game that is not loaded whole. Its status is scheduled (after the last
      loaded day), postponed (with no new date), missing (played) or unknown (one of those two).
  - name: int_seasons
    description: >-
      One row per season with whole games whose home runs are known. is_fully_loaded says whether
      every game played so far has its batters' lines, and is NULL where nothing tells.
  - name: int_missing_games
    description: >-
      One row per team and game that the files lack, or per team and day where that is an estimate.
  - name: int_missing_seasons
    description: >-
      One row per season, up to the latest loaded, whose batting lines are not known whole.
