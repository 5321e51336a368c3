"""How much recent form adds, in the real order of games and with each batter's games shuffled.

Shuffling keeps every batter's season and destroys only its order, so whatever a statistic shows
on shuffled games is its own bias, and not a hot hand.
"""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.special import xlogy

from longball.stats.presavg import panel, talent
from longball.stats.presavg.panel import Floats, Rows
from longball.stats.presavg.parameters import RATES
from longball.stats.presavg.probability import opening_of
from longball.stats.presavg.talent import Dynamics, Evidence

SHUFFLES = 3
MIN_SEASON_AT_BATS = 50
RECENT_GAMES = 7
SUMS = ["at_bats", "loss_saved", "heat_by_surprise", "heat_squared"]


def form_effect(games: pd.DataFrame, dynamics: Mapping[str, Dynamics], seed: int) -> pd.DataFrame:
    """The `SUMS` over next games, a row for the real order (`shuffle` 0) and for each shuffle.

    `loss_saved` is log loss without form less log loss with it. Heat is the last seven games'
    average less the season's; surprise is the next game's hits less those expected without form.
    """
    random = np.random.default_rng(seed)
    batter = np.cumsum(games["game_seq"].to_numpy() == 1)
    orders = [np.arange(len(games))]
    orders += [np.argsort(batter + random.random(len(games))) for _ in range(SHUFFLES)]
    order, sequence = np.concatenate(orders), np.tile(games["game_seq"], len(orders))

    warm, blind = _averages(games, order, sequence, dynamics)
    hits, at_bats = games["h"].to_numpy(float)[order], games["ab"].to_numpy(float)[order]
    season_hits, season_at_bats = _trailing(hits, sequence), _trailing(at_bats, sequence)
    recent = np.minimum(sequence, RECENT_GAMES)
    heat = _trailing(hits, recent) / _trailing(at_bats, recent).clip(min=1)
    heat -= season_hits / season_at_bats.clip(min=1)

    scored = (np.roll(sequence, -1) > 1) & (season_at_bats >= MIN_SEASON_AT_BATS)
    hits, at_bats = np.roll(hits, -1) * scored, np.roll(at_bats, -1) * scored
    sums = (
        at_bats,
        xlogy(hits, warm / blind) + xlogy(at_bats - hits, (1 - warm) / (1 - blind)),
        heat * (hits - at_bats * blind),
        heat**2 * at_bats,
    )
    totals = np.reshape(sums, (len(SUMS), len(orders), -1)).sum(axis=2)
    return pd.DataFrame(totals.T, columns=SUMS).rename_axis("shuffle").reset_index()


def _averages(
    games: pd.DataFrame, order: Rows, sequence: Rows, dynamics: Mapping[str, Dynamics]
) -> Floats:
    """The batting average implied with form and without, the batting lines dealt out in `order`."""
    steps = panel.steps(sequence)
    days = np.resize(games["days_since_last_game"].to_numpy(float), len(order))
    rates = []
    for rate in RATES:
        evidence = Evidence(*(part[order] for part in Evidence.of(games, rate)))
        mean, variance = (part[order] for part in opening_of(games, rate))
        state = talent.after_games(evidence, (mean, variance), days, steps, dynamics[rate])
        # With no form the filter needs only the season's totals, whatever their order.
        excess, trials = (_trailing(part, sequence) for part in evidence)
        blind = (mean + variance * excess) / (1 + variance * trials)
        league = games[f"{rate}_league"].to_numpy(float)[order]
        spread = np.sqrt(league * (1 - league))
        rates.append((league + spread * [state.talent + state.form, blind]).clip(0.001, 0.9))
    strikeout, home_run, in_play = rates
    return np.asarray((1 - strikeout) * (home_run + (1 - home_run) * in_play))


def _trailing(values: Floats, lengths: Rows) -> Floats:
    """Each row's sum over itself and the rows before it, `lengths` in all."""
    totals = np.concatenate([[0], values.cumsum()])
    return np.asarray(totals[1:] - totals[np.arange(1, len(totals)) - lengths])
