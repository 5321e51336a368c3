"""One run for presavg.py: `kalman|gaussian|per_batter DATABASE SEASON OUTPUT`."""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import yaml

from longball.stats.presavg import article

PROJECT = Path(__file__).parents[1] / "dbt_project.yml"


def per_batter(games: pd.DataFrame, settings: article.Settings) -> np.ndarray:
    """A textbook bootstrap filter, vectorised over its particles."""
    random, count = np.random.default_rng(0), settings.particles
    grid = np.arange(count) / count
    recent = []
    for _, batter in games.groupby("batter_season_key", sort=False):
        particles, centre = None, np.nan
        for game in zip(*(batter[name].tolist() for name in article.INPUTS), strict=True):
            _, at_bats, overall, rolling, rolling_at_bats, is_fresh_start, league = game
            centre = league if np.isnan(centre) else centre
            if particles is None or is_fresh_start:
                particles = random.normal(centre, article.STARTING_SD, count)
            else:
                step = random.normal(centre * (1 - settings.phi), settings.state_noise, count)
                particles = settings.phi * particles + step
            centre = overall
            if not at_bats:
                recent.append(particles.mean())
                continue
            variance = settings.observation_noise**2 * article.REFERENCE_AT_BATS / rolling_at_bats
            weights = np.exp((particles - rolling) ** 2 / (-2 * variance))
            totals = weights.cumsum()
            recent.append(weights @ particles / totals[-1])
            particles = particles[
                totals.searchsorted((grid + random.random() / count) * totals[-1])
            ]
    weight = settings.recent_weight
    return np.asarray(weight * np.clip(recent, 0, 1) + (1 - weight) * games["ov_avg"])


def main(kind: str, database: str, season: str, output: str) -> None:
    defaults = yaml.safe_load(PROJECT.read_text("utf-8"))["vars"]
    names = ("recent_weight", "phi", "state_noise", "observation_noise")
    settings = article.Settings(**{name: defaults[f"presavg_{name}"] for name in names})
    with duckdb.connect(f"{database}.work/work.duckdb", read_only=True) as work:
        fit = work.table("main_internal.fit_presavg__games")
        year = int(season) or fit.max("season").fetchall()[0][0]
        rows = fit.filter(f"season = {year}").order("batter_season_key, game_seq")
        games = rows.select("batter_season_key", *article.INPUTS).df()
    if games.empty:
        sys.exit(f"{database} has no batter-games of {year}")

    start, cpu_start = time.perf_counter(), time.process_time()
    if kind == "per_batter":
        result = per_batter(games, settings)
    else:
        estimates = article.present_average(games, replace(settings, filter=kind))
        result = estimates["pres_avg"].to_numpy()
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    np.save(output, result)
    print(json.dumps({"seconds": seconds, "cpu_seconds": cpu_seconds}))


if __name__ == "__main__":
    main(*sys.argv[1:])
