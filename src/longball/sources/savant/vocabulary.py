"""Savant's words, and what each means in ours."""

import re

UNKNOWN = "unknown"
_WORDS_BY_EVENT = {
    "single": "single",
    "double": "double",
    "triple": "triple",
    "home_run": "home_run",
    "field_out": """field_out force_out double_play triple_play grounded_into_double_play
        grounded_into_triple_play batter_interference fan_interference""",
    "fielders_choice": "fielders_choice fielders_choice_out",
    "reached_on_error": "field_error",
    "strikeout": "strikeout strike_out strikeout_double_play strikeout_triple_play",
    "sacrifice_fly": "sac_fly sac_fly_double_play",
    "sacrifice_bunt": "sac_bunt sac_bunt_double_play",
    "walk": "walk",
    "intentional_walk": "intent_walk",
    "hit_by_pitch": "hit_by_pitch",
    # A batter awarded first base for interference or obstruction has no at-bat (rule 9.02).
    "interference": "catcher_interf interf_def fielder_interference",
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
    # These leave the turn without an outcome.
    None: """truncated_pa game_advisory ejection injury no_pitch batter_timeout mound_visit
        pitcher_step_off batter_turn at_bat_start runner_placed pitching_substitution
        offensive_substitution defensive_substitution defensive_switch umpire_substitution
        pitcher_switch os_ruling_pending_prior os_ruling_pending_primary""",
}
EVENTS = {word: event for event, words in _WORDS_BY_EVENT.items() for word in words.split()}

GAME_TYPES = {
    "r": "regular",
    "s": "spring training",
    "e": "exhibition",
    "i": "exhibition",
    "a": "All-Star Game",
} | dict.fromkeys(["f", "d", "l", "w", "c", "p", "po"], "postseason")
GAME_TYPES_LEFT_OUT = ("spring training", "exhibition", "All-Star Game")

HANDS = {"l": "L", "r": "R", "s": None}  # A switch hitter's side on the day is unknown.
HALVES = {"top": "Top", "bot": "Bot", "bottom": "Bot"}
BATTED_BALL_TYPES = {
    **dict.fromkeys(["ground_ball", "bunt_grounder"], "ground_ball"),
    **dict.fromkeys(["line_drive", "bunt_line_drive"], "line_drive"),
    **dict.fromkeys(["popup", "bunt_popup"], "popup"),
    "fly_ball": "fly_ball",
}

_DESCRIPTIONS_BY_RESULT = {
    "taken": "ball blocked_ball called_strike hit_by_pitch intent_ball pitchout unknown_strike",
    # As on Savant's leaderboards, a foul tip is a miss.
    "whiff": """swinging_strike swinging_strike_blocked swinging_pitchout foul_tip missed_bunt
        bunt_foul_tip""",
    "contact": """foul foul_bunt foul_pitchout hit_into_play hit_into_play_no_out
        hit_into_play_score pitchout_hit_into_play pitchout_hit_into_play_no_out
        pitchout_hit_into_play_score""",
    # Pitch-clock violations and signalled walks have a row, but no ball was thrown.
    "not_thrown": "automatic_ball automatic_strike",
}
PITCH_RESULTS = {
    word: result for result, words in _DESCRIPTIONS_BY_RESULT.items() for word in words.split()
}

_HITS = {
    "singles": "single",
    "doubles": "double",
    "ground-rule double": "double",
    "triples": "triple",
    "homers": "home_run",
    "grand slam": "home_run",
}


def fan_interference(narrative: str | None) -> str:
    """The hit that the umpires awarded, or else the out that rule 6.01(e) calls for."""
    hit = re.search("|".join(_HITS), narrative or "")
    return _HITS[hit[0]] if hit else "field_out"
