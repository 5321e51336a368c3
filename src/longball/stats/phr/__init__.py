"""Predicted home runs: a batter's HR/PA regressed on how he hits the ball, times his PA.

A frame of `batters` has a row per batter-season, with player_id, season, pa, bbe, hr and the inputs.
"""
