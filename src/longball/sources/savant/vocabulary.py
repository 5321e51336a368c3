"""Savant's words, and what each means in ours."""

_WORDS_BY_EVENT = {
    "single": "single",
    "double": "double",
    "triple": "triple",
    "home_run": "home_run",
    "field_out": """field_out force_out double_play triple_play grounded_into_double_play
        grounded_into_triple_play batter_interference""",
    "fielders_choice": "fielders_choice fielders_choice_out",
    "reached_on_error": "field_error",
    "strikeout": "strikeout strike_out strikeout_double_play strikeout_triple_play",
    "sacrifice_fly": "sac_fly sac_fly_double_play",
    "sacrifice_bunt": "sac_bunt sac_bunt_double_play",
    "walk": "walk",
    "intentional_walk": "intent_walk",
    "hit_by_pitch": "hit_by_pitch",
    "interference": "catcher_interf interf_def",
    "stolen_base": "stolen_base stolen_base_2b stolen_base_3b stolen_base_home",
    "caught_stealing": """caught_stealing caught_stealing_2b caught_stealing_3b
        caught_stealing_home cs_double_play""",
    "pickoff": """pickoff_1b pickoff_2b pickoff_3b pickoff_error_1b pickoff_error_2b
        pickoff_error_3b pickoff_caught_stealing_2b pickoff_caught_stealing_3b
        pickoff_caught_stealing_home""",
    "wild_pitch": "wild_pitch",
    "passed_ball": "passed_ball",
    "balk": "balk forced_balk",
    "defensive_indifference": "defensive_indiff",
    "other_advance": "other_advance other_out runner_double_play runner_interference run error",
    "no_play": """truncated_pa game_advisory ejection injury no_pitch batter_timeout mound_visit
        pitcher_step_off batter_turn at_bat_start runner_placed pitching_substitution
        offensive_substitution defensive_substitution defensive_switch umpire_substitution
        pitcher_switch os_ruling_pending_prior os_ruling_pending_primary""",
}
EVENTS = {word: event for event, words in _WORDS_BY_EVENT.items() for word in words.split()}

REGULAR_SEASON = "regular season"
GAME_TYPES = {
    "r": REGULAR_SEASON,
    "s": "spring training",
    "e": "exhibition",
    "i": "exhibition",
    "a": "All-Star Game",
} | dict.fromkeys(["f", "d", "l", "w", "c", "p", "po"], "postseason")

HANDS = {"l": "L", "r": "R", "s": None}  # A switch hitter's side on the day is unknown.
HALVES = {"top": "Top", "bot": "Bot", "bottom": "Bot"}
BATTED_BALL_TYPES = {
    **dict.fromkeys(["ground_ball", "bunt_grounder"], "ground_ball"),
    **dict.fromkeys(["line_drive", "bunt_line_drive"], "line_drive"),
    **dict.fromkeys(["popup", "bunt_popup"], "popup"),
    "fly_ball": "fly_ball",
}

# As on Savant's leaderboards, a foul tip is a miss.
WHIFFS = {
    "swinging_strike",
    "swinging_strike_blocked",
    "swinging_pitchout",
    "foul_tip",
    "missed_bunt",
    "bunt_foul_tip",
}
CONTACT = {
    "foul",
    "foul_bunt",
    "foul_pitchout",
    "hit_into_play",
    "hit_into_play_no_out",
    "hit_into_play_score",
    "pitchout_hit_into_play",
    "pitchout_hit_into_play_no_out",
    "pitchout_hit_into_play_score",
}
# Pitch-clock violations and signalled walks have a row, but no ball was thrown.
NOT_THROWN = {"automatic_ball", "automatic_strike"}
