"""Expected stats: each batted ball's chances of an out, a single, a double, a triple, a home run.

A frame of `balls` has `game_pk`, `at_bat_number`, `season`, `launch_speed` and `launch_angle` (NaN
unless measured), `bb_type`, `speed_above_league` (the batter's sprint speed less the league's, in
ft/s), `total_bases` and `is_training`.
"""
