"""The columns that several tables share, by their name in the warehouse."""

from longball.report import formats as f
from longball.report.blocks import Column

_COUNTS = {
    "age": "Age",
    "games": "G",
    "starts": "GS",
    "pa": "PA",
    "ab": "AB",
    "h": "H",
    "doubles": "2B",
    "triples": "3B",
    "hr": "HR",
    "r": "R",
    "rbi": "RBI",
    "sb": "SB",
    "bb": "BB",
    "so": "SO",
    "w": "W",
    "l": "L",
    "sv": "SV",
    "bf": "BF",
    "wrc_plus": "wRC+",
    "season_hr": "Season HR",
    "lineup_slot": "Slot",
}
_AVERAGES = {
    "avg": "AVG",
    "obp": "OBP",
    "slg": "SLG",
    "ops": "OPS",
    "iso": "ISO",
    "woba": "wOBA",
    "xba": "xBA",
    "xslg": "xSLG",
    "xwoba": "xwOBA",
}
_SHARES = {
    "k_rate": "K%",
    "bb_rate": "BB%",
    "barrel_rate": "Barrel%",
    "hard_hit_rate": "Hard-hit%",
    "whiff_rate": "Whiff%",
    "chase_rate": "Chase%",
}
_TENTHS = {
    "xhr": "xHR",
    "neutral_xhr": "Neutral xHR",
    "phr": "pHR",
    "exit_velocity": "Exit velocity",
    "sprint_speed": "Sprint speed",
    "innings": "IP",
}
_ALL = [
    # Shown as a link to his page, from the row's player_id and season.
    Column("player_name", "Batter"),
    Column("club", "Team"),
    Column("position", "Pos"),
    Column("season", "Season", str),
    Column("game_date", "Date", f.day),
    Column("park_name", "Park"),
    Column("hr_minus_xhr", "Luck", f.signed),
    Column("statcast_share", "Covered", f.share),
    *(Column(key, key.upper(), f.hundredths) for key in ("era", "fip", "whip")),
    *(Column(key, heading, f.whole) for key, heading in _COUNTS.items()),
    *(Column(key, heading, f.average) for key, heading in _AVERAGES.items()),
    *(Column(key, heading, f.percent) for key, heading in _SHARES.items()),
    *(Column(key, heading, f.tenths) for key, heading in _TENTHS.items()),
]
COLUMNS = {column.key: column for column in _ALL}


def named(keys: str) -> list[Column]:
    """The columns of some keys, written with spaces between them."""
    return [COLUMNS[key] for key in keys.split()]
