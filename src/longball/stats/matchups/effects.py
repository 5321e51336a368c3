"""The rates that are followed, and the effects that add up to each rate's log odds.

The spreads and carries are those under which 2014-2019 were best forecast, a day ahead.
"""

from typing import Literal, NamedTuple

# How a plate appearance ends. Each rate counts among the turns that those before it leave,
# except `gap`: the share of hits in play that are doubles or triples.
OUTCOMES = ("walk", "strikeout", "home_run", "in_play", "gap")
# The turns that come to a slot, out of MOST_TURNS; the share of them that its starter stays in
# the game for; and the share that are against the starting pitcher.
USAGE = ("turns", "stay", "length")
RATES = OUTCOMES + USAGE
MOST_TURNS = 8
# Where a rate starts when no league is on record.
TYPICAL = (0.095, 0.24, 0.045, 0.29, 0.25, 0.52, 0.95, 0.6)


class Effect(NamedTuple):
    """One number for each rate and each value of `keys`, such as a park and a batting side."""

    reason: str  # What it is reported as
    keys: tuple[str, ...]
    winter_carry: float = 0.0  # Share that lasts into the next season
    daily_carry: float = 1.0  # Share that lasts a day; below 1 only where none lasts the winter
    against: Literal["starter", "bullpen", "all"] = "all"


EFFECTS = {
    "batter": Effect("batter", ("player_id",), winter_carry=0.96),
    "batter_form": Effect("batter", ("player_id",), daily_carry=0.975),
    "age": Effect("batter", ("age",), winter_carry=0.99),
    "speed": Effect("batter", ("speed",), winter_carry=0.98),
    "pitcher_batting": Effect("batter", ("is_pitcher",), winter_carry=0.999),
    "pitcher": Effect("pitcher", ("pitcher_id",), winter_carry=0.91, against="starter"),
    "pitcher_form": Effect("pitcher", ("pitcher_id",), daily_carry=0.98, against="starter"),
    "bullpen": Effect("pitcher", ("opponent",), winter_carry=0.6, against="bullpen"),
    "defence": Effect("pitcher", ("opponent",), winter_carry=0.65),
    "hands": Effect("platoon", ("stand", "p_throws"), winter_carry=0.995, against="starter"),
    "bullpen_hands": Effect("platoon", ("batting_hand",), winter_carry=0.995, against="bullpen"),
    "batter_split": Effect(
        "platoon", ("player_id", "p_throws"), winter_carry=0.95, against="starter"
    ),
    "pitcher_split": Effect(
        "platoon", ("pitcher_id", "stand"), winter_carry=0.95, against="starter"
    ),
    "park": Effect("park", ("park",), winter_carry=0.985),
    "park_side": Effect("park", ("park", "stand"), winter_carry=0.98),
    "park_spring": Effect("park", ("park", "is_spring"), winter_carry=0.99),
    "park_weather": Effect("park", ("park",), daily_carry=0.94),
    "league": Effect("league", (), daily_carry=0.997),
    "era": Effect("league", (), winter_carry=0.97),
    "relief": Effect("league", (), winter_carry=0.98, against="bullpen"),
    "calendar": Effect("league", ("fortnight",), winter_carry=0.995),
    "home": Effect("league", ("is_home",), winter_carry=0.995),
    "team": Effect("league", ("team",), winter_carry=0.6),
    "short_game": Effect("league", ("is_short_game",), winter_carry=0.999),
    "slot": Effect("league", ("lineup_slot",), winter_carry=0.999),
}
REASONS = tuple(dict.fromkeys(effect.reason for effect in EFFECTS.values()))

# Each effect's standard deviation in log odds, in the order of RATES.
SPREADS = {
    "batter": (0.3, 0.37, 0.53, 0.095, 0.19, 0, 0.47, 0),
    "batter_form": (0.14, 0.085, 0.155, 0.037, 0.075, 0, 0.43, 0),
    "age": (0.05, 0.05, 0.1, 0.03, 0.05, 0, 0.1, 0),
    "speed": (0, 0, 0.04, 0.025, 0.04, 0, 0, 0),
    "pitcher_batting": (0.5, 0.5, 0.5, 0.3, 0.3, 0, 1, 0.1),
    "pitcher": (0.19, 0.2, 0.135, 0.04, 0.1, 0.02, 0, 0.15),
    "pitcher_form": (0.1, 0.08, 0.055, 0.03, 0, 0, 0, 0.12),
    "bullpen": (0.07, 0.08, 0.06, 0.015, 0.03, 0, 0, 0),
    "defence": (0.05, 0.04, 0.025, 0.03, 0.045, 0.018, 0, 0.045),
    "hands": (0.1, 0.1, 0.1, 0.05, 0.05, 0, 0.2, 0),
    "bullpen_hands": (0.05, 0.05, 0.05, 0.02, 0.02, 0, 0, 0),
    "batter_split": (0.095, 0.09, 0.075, 0.02, 0, 0, 0.24, 0),
    "pitcher_split": (0.095, 0.11, 0.1, 0.023, 0, 0, 0, 0),
    "park": (0.03, 0.08, 0.09, 0.036, 0.08, 0.02, 0, 0.02),
    "park_side": (0, 0, 0.05, 0.014, 0.04, 0, 0, 0),
    "park_spring": (0, 0, 0.06, 0.01, 0, 0, 0, 0),
    "park_weather": (0.03, 0.015, 0.04, 0.02, 0, 0, 0, 0),
    "league": (0.025, 0.02, 0.07, 0.01, 0.03, 0.006, 0.06, 0.035),
    "era": (0.02, 0.02, 0.02, 0.01, 0.02, 0.03, 0.3, 0.2),
    "relief": (0.1, 0.1, 0.1, 0.03, 0.03, 0, 0, 0),
    "calendar": (0.03, 0.012, 0.04, 0.015, 0.012, 0.003, 0.1, 0.06),
    "home": (0.03, 0.03, 0.03, 0.02, 0.02, 0.05, 0.05, 0.05),
    "team": (0.015, 0.02, 0.028, 0.009, 0, 0.02, 0.11, 0.03),
    "short_game": (0, 0, 0, 0, 0, 0.3, 0, 0.3),
    "slot": (0, 0, 0, 0, 0, 0.1, 0.2, 0.1),
}


class Contact(NamedTuple):
    """How Statcast is heard, for `home_run` and `in_play` in that order. Chosen on 2022."""

    weight: tuple[float, float]  # Of how the balls were hit, against what became of them
    noise: tuple[float, float]  # Variance of that blend, as a share of the outcome's own


BATTERS_CONTACT = Contact(weight=(0.75, 0.5), noise=(0.35, 0.45))
PITCHERS_CONTACT = Contact(weight=(0.9, 0.9), noise=(0.3, 0.25))
CONTACT = {
    **dict.fromkeys(["batter", "batter_form", "batter_split"], BATTERS_CONTACT),
    **dict.fromkeys(["pitcher", "pitcher_form", "pitcher_split", "bullpen"], PITCHERS_CONTACT),
}
