"""What was learnt from past seasons, and its form as a table."""

from dataclasses import asdict, dataclass

import pandas as pd

from longball.stats.presavg.talent import Dynamics

RATES = ("strikeout", "home_run", "in_play")


@dataclass(frozen=True)
class Parameters:
    dynamics: dict[str, Dynamics]  # By rate
    at_bat: dict[str, float]  # Logistic coefficients of a hit in an at-bat
    game: dict[str, float]  # And of at least one hit in a game

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Parameters":
        parts = {
            part: dict(sorted(zip(rows["term"], rows["value"], strict=True)))
            for part, rows in frame.groupby("part")
        }
        dynamics = {rate: Dynamics(**parts[rate]) for rate in RATES}
        return cls(dynamics, parts["at_bat"], parts["game"])

    def to_frame(self) -> pd.DataFrame:
        parts = {rate: asdict(dynamics) for rate, dynamics in self.dynamics.items()}
        parts |= {"at_bat": self.at_bat, "game": self.game}
        return pd.DataFrame(
            [(part, *item) for part, terms in parts.items() for item in terms.items()],
            columns=["part", "term", "value"],
        )
