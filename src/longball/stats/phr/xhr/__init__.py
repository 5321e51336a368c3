"""Expected home runs: each batted ball's chance of leaving a park, from what is known at contact.

A frame of `balls` has game_pk, at_bat_number, player_id, park, stand, day (of the year),
launch_speed, launch_angle, spray_angle, the traits of `terms.SWING` (0 for an average batter),
bb_type, is_home_run, is_whole_game and is_whole_batter_game. Launch values that were filled in
from the outcome must be NaN.
"""
