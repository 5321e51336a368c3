"""Predicted home runs: a batter's HR/PA regressed on how he hits the ball, times his PA.

A frame of `batters` has a row per batter-season: player_id, season, pa, bbe, hr, the inputs, and
time_of_year, the home runs per barrel on the season's loaded dates over those of a whole season.
"""
