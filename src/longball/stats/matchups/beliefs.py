"""What is believed of every effect at one moment, and how it passes from season to season."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from longball.stats.matchups.effects import EFFECTS, RATES, SPREADS, TYPICAL

Floats = NDArray[np.float32]
Places = NDArray[np.int32]

# A player is dropped after this many seasons without a game, so that beliefs stay few.
SEASONS_KEPT = 6
# Place 0 stands for no effect: the key is unknown, or the effect does not apply.
NO_EFFECT = "none"

NAMES = pd.Index([NO_EFFECT, *EFFECTS], dtype="object")
PRIOR_VARIANCE = np.array([[0] * len(RATES), *(SPREADS[name] for name in EFFECTS)], np.float32) ** 2
WINTER_CARRY = np.array([1, *(effect.winter_carry for effect in EFFECTS.values())], np.float32)
DAILY_CARRY = np.array([1, *(effect.daily_carry for effect in EFFECTS.values())], np.float32)


def _nothing() -> Floats:
    return np.zeros((1, len(RATES)), np.float32)


@dataclass
class Beliefs:
    """A mean and a variance by rate, for each label such as `park_side:DEN02:L`."""

    season: int
    day: int = 0  # Of the year: the last whose games are counted
    league: tuple[float, ...] = TYPICAL  # The rates of the last whole season
    labels: pd.Index = field(default_factory=lambda: pd.Index([NO_EFFECT], dtype="object"))
    effect: Places = field(default_factory=lambda: np.zeros(1, np.int32))  # Its place in NAMES
    last_seen: Places = field(default_factory=lambda: np.zeros(1, np.int32))
    mean: Floats = field(default_factory=_nothing)
    variance: Floats = field(default_factory=_nothing)

    def places(self, labels: pd.Index) -> Places:
        """Where each label is. One that is new is added, as an average one of its kind."""
        new = labels[self.labels.get_indexer(labels) < 0]
        effect = NAMES.get_indexer(pd.Index([label.partition(":")[0] for label in new])).astype(
            np.int32
        )
        self.labels = self.labels.append(new)
        self.effect = np.concatenate([self.effect, effect])
        self.last_seen = np.concatenate([self.last_seen, np.zeros_like(effect)])
        self.mean = np.concatenate([self.mean, np.zeros_like(PRIOR_VARIANCE[effect])])
        self.variance = np.concatenate([self.variance, PRIOR_VARIANCE[effect]])
        places = np.asarray(self.labels.get_indexer(labels), np.int32)
        self.last_seen[places] = self.season
        return places

    def in_season(self, season: int) -> "Beliefs":
        """A copy, faded by the winters up to that season."""
        years = season - self.season
        carry = WINTER_CARRY[self.effect, None] ** years
        prior = PRIOR_VARIANCE[self.effect]
        kept = (carry[:, 0] > 0) & (self.last_seen >= season - SEASONS_KEPT)
        kept[0] = True
        return replace(
            self,
            season=season,
            day=0 if years else self.day,
            labels=self.labels[kept],
            effect=self.effect[kept],
            last_seen=self.last_seen[kept],
            mean=(carry * self.mean)[kept],
            variance=(prior + carry**2 * (self.variance - prior))[kept]
            if years
            else self.variance[kept],
        )

    def to_frame(self, effects: Iterable[str]) -> pd.DataFrame:
        """Some effects' labels that are in use, with the columns `<rate>` and `<rate>_sd`."""
        frame = pd.DataFrame(
            np.hstack([self.mean, np.sqrt(self.variance)]).astype(float),
            self.labels.rename("label"),
            [*RATES, *(f"{rate}_sd" for rate in RATES)],
        )
        is_wanted = NAMES[self.effect].isin(list(effects)) & (self.last_seen == self.season)
        return pd.DataFrame(frame[is_wanted]).sort_index().reset_index()

    def adopt(self, frame: pd.DataFrame) -> None:
        """Take the beliefs of such a frame in place of these."""
        places = self.places(pd.Index(frame["label"], dtype="object"))
        self.mean[places] = frame[list(RATES)]
        self.variance[places] = frame[[f"{rate}_sd" for rate in RATES]] ** 2


def label_rows(rows: pd.DataFrame, effects: Iterable[str]) -> tuple[Places, pd.Index]:
    """For each row and effect, the number of its label; and those labels, NO_EFFECT first."""

    @cache
    def coded(keys: tuple[str, ...]) -> tuple[NDArray[np.intp], list[str]]:
        """Each row's number among the keys' values (-1 if one is unknown), and those as text."""
        if not keys:
            return np.zeros(len(rows), np.intp), [""]
        if len(keys) == 1:
            codes, values = pd.factorize(rows[keys[0]])
            # A whole number that pandas made a float, to hold a gap, keeps its label.
            return codes, [f":{value}".removesuffix(".0") for value in values.tolist()]
        (first, heads), (second, tails) = coded(keys[:1]), coded(keys[1:])
        is_known = (first >= 0) & (second >= 0)
        codes = np.full(len(rows), -1)
        codes[is_known], pairs = pd.factorize((first * len(tails) + second)[is_known])
        return codes, [heads[n // len(tails)] + tails[n % len(tails)] for n in pairs.tolist()]

    labels, columns = [NO_EFFECT], []
    for name in effects:
        codes, texts = coded(EFFECTS[name].keys)
        columns.append(np.where(codes < 0, 0, codes + len(labels)).astype(np.int32))
        labels += [name + text for text in texts]
    return np.column_stack(columns), pd.Index(labels, dtype="object")
