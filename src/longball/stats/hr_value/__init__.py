"""The value of a home run, by Markov chains over outs and bases."""

from longball.stats.hr_value.advancement import TRAINING_SEASONS, learn_advancement, training_data
from longball.stats.hr_value.article import base_chain, event_rates, exact_chain, out_chain
from longball.stats.hr_value.realistic import realistic_chain
from longball.stats.hr_value.scoring import backtest, leave_one_season_out
from longball.stats.hr_value.seasons import solve_seasons

__all__ = [
    "TRAINING_SEASONS",
    "backtest",
    "base_chain",
    "event_rates",
    "exact_chain",
    "learn_advancement",
    "leave_one_season_out",
    "out_chain",
    "realistic_chain",
    "solve_seasons",
    "training_data",
]
