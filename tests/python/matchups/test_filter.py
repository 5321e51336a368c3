"""The matchup filter and forecast, on a simulated league whose effects are known."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from project import ROOT
from scipy.special import expit, logit

from longball.stats.matchups import seasons
from longball.stats.matchups.beliefs import Beliefs
from longball.stats.matchups.effects import EFFECTS, RATES, SPREADS, TYPICAL
from longball.stats.matchups.filtering import COUNTS, PITCHERS

PARAMETERS = pd.read_csv(ROOT / "seeds/fitted/matchups_parameters.csv")
OPENINGS = pd.read_csv(ROOT / "seeds/fitted/matchups_openings.csv")
SEASON = 2030
# Added to the log odds of a home run.
SLUGGER, BANDBOX, GOPHER = 0.9, 0.5, 0.6
CONTACT = [f"{who}_{measure}" for who in PITCHERS for measure in ("power", "sharpness")]


def simulate(days=180):
    """Six teams. A3 is a slugger, B's park is small, and C's pitcher C0 gives up home runs."""
    random = np.random.default_rng(0)
    sides = [
        (day, f"{home}{day}", team, other, home, team == home, slot)
        for day in range(91, 91 + days)
        for home, away in random.permutation(list("ABCDEF")).reshape(3, 2).tolist()
        for team, other in ((home, away), (away, home))
        for slot in range(1, 10)
    ]
    columns = ["day", "game_id", "team", "opponent", "park", "is_home", "lineup_slot"]
    games = pd.DataFrame(sides, columns=columns)
    games["player_id"] = games["team"] + games["lineup_slot"].astype(str)
    games["pitcher_id"] = games["opponent"] + (games["day"] % 2).astype(str)
    odds = (
        logit(TYPICAL[2]) + SLUGGER * games["player_id"].eq("A3") + BANDBOX * games["park"].eq("B")
    )
    turns = {"starter": 3, "bullpen": 1 + (games["lineup_slot"] <= 3)}
    for who, extra in (("starter", GOPHER * games["pitcher_id"].eq("C0")), ("bullpen", 0)):
        games[f"{who}_pa"] = turns[who]
        walks = random.binomial(games[f"{who}_pa"], TYPICAL[0])
        so = random.binomial(games[f"{who}_pa"] - walks, TYPICAL[1])
        contact = games[f"{who}_pa"] - walks - so
        hr = random.binomial(contact, expit(odds + extra))
        others = random.binomial(contact - hr, TYPICAL[3])
        counts = [walks, so, hr, hr + others, random.binomial(others, TYPICAL[4])]
        games[[f"{who}_{count}" for count in COUNTS[1:]]] = np.column_stack(counts)
    return games.assign(
        **dict.fromkeys([*CONTACT, "speed", "is_pitcher", "is_spring", "is_short_game"], np.nan),
        **dict.fromkeys(["batting_hand", "stand", "p_throws"], "R"),
        slot_pa=3 + turns["bullpen"],
        slot_starter_pa=3,
        is_starter=True,
        age=28,
        fortnight=games["day"] // 15,
    )


@pytest.fixture(scope="module")
def games():
    return simulate()


def forecast(games, beliefs=None):
    table = pa.Table.from_pandas(games, preserve_index=False)
    return seasons.with_forecasts(table, beliefs or Beliefs(SEASON), PARAMETERS).to_pandas()


@pytest.fixture(scope="module")
def forecasts(games):
    return forecast(games)


def lines(*rows):
    league = {"pa": 180000, "walks": 17000, "so": 40000, "hr": 5500, "h": 40000, "gap_hits": 8500}
    frame = pd.DataFrame([league, *rows]).assign(season=SEASON - 1, relief_share=0.0)
    keys = ["player_id", "pitcher_id", "age", "is_pitcher", "park"]
    return frame.reindex(columns=dict.fromkeys([*frame, *keys]))


def home_run_effect(beliefs, label):
    return beliefs.mean[beliefs.labels.get_loc(label), RATES.index("home_run")]


def test_every_effect_has_a_spread_for_every_rate_and_one_way_to_fade():
    assert {name: len(spread) for name, spread in SPREADS.items()} == dict.fromkeys(
        EFFECTS, len(RATES)
    )
    # An effect that did both would fade or not by whether its player appears later that season.
    assert all((e.winter_carry == 0) == (e.daily_carry < 1) for e in EFFECTS.values())


def test_each_reason_finds_its_own_cause(forecasts):
    late = forecasts[forecasts["day"] > 240]

    def ratio(factor, column, value):
        return late[factor][late[column] == value].mean() / late[factor].median()

    assert ratio("hr_batter_factor", "player_id", "A3") == pytest.approx(np.exp(SLUGGER), rel=0.35)
    assert 1.2 < ratio("hr_park_factor", "park", "B") < np.exp(BANDBOX)
    assert 1.1 < ratio("hr_pitcher_factor", "pitcher_id", "C0") < np.exp(GOPHER)
    assert ratio("hr_batter_factor", "team", "B") == pytest.approx(1, abs=0.2)
    assert ratio("slot_factor", "lineup_slot", 1) == pytest.approx(5 / 4, rel=0.05)


def test_forecasts_add_up_to_what_happens(forecasts):
    late = forecasts[forecasts["day"] > 150]
    hits = late["starter_h"] + late["bullpen_h"]
    assert late["expected_hits"].mean() == pytest.approx(hits.mean(), rel=0.05)
    assert late["p_hit"].mean() == pytest.approx((hits > 0).mean(), abs=0.03)
    assert (late["p_hr"] <= late["expected_hr"]).all()


def test_a_game_to_come_gets_the_forecast_that_it_keeps_once_played(games, forecasts):
    day = 200
    beliefs = Beliefs(SEASON)
    forecast(games[games["day"] < day], beliefs)
    unplayed = games[games["day"] == day].drop(
        columns=games.filter(regex="^(starter|bullpen|slot)_")
    )
    ahead = forecast(unplayed, beliefs).filter(regex="^p_h|^expected|factor$")
    kept = forecasts.loc[forecasts["day"] == day, ahead.columns].reset_index(drop=True)
    assert len(ahead) == 54
    pd.testing.assert_frame_equal(ahead, kept, rtol=1e-5)


def test_the_order_of_rows_does_not_matter(games):
    early = games[games["day"] < 110]
    pd.testing.assert_frame_equal(forecast(early.sample(frac=1, random_state=0)), forecast(early))


def test_hard_contact_counts_before_the_home_runs_come(games):
    early = games[games["day"] < 120].copy()
    for who in PITCHERS:
        balls = early[f"{who}_pa"] - early[f"{who}_walks"] - early[f"{who}_so"]
        early[f"{who}_power"] = balls * np.where(early["player_id"] == "D5", 0.15, 0.04)
        early[f"{who}_sharpness"] = balls * 0.28
    tracked, untracked = Beliefs(SEASON), Beliefs(SEASON)
    forecast(early, tracked)
    forecast(games[games["day"] < 120], untracked)
    assert home_run_effect(tracked, "batter:D5") > home_run_effect(untracked, "batter:D5") + 0.4


def test_a_season_line_moves_a_player_most_of_the_way_to_his_own_rate():
    line = {"pa": 700, "walks": 66, "so": 156, "hr": 50, "h": 170}
    beliefs = seasons.open_season(None, SEASON, lines(line | {"player_id": "slugger"}))
    own = logit(50 / (700 - 66 - 156)) - logit(5500 / 123000)
    assert 0.8 * own < home_run_effect(beliefs, "batter:slugger") < own
    assert beliefs.league[RATES.index("home_run")] == pytest.approx(5500 / 123000)


def test_a_line_from_a_small_park_counts_for_less():
    line = {"pa": 600, "walks": 50, "so": 130, "hr": 30, "h": 150}
    homes = [line | {"player_id": park, "park": park} for park in ("CIN09", "SFO03")]
    beliefs = seasons.open_season(None, SEASON, lines(*homes), OPENINGS)
    assert home_run_effect(beliefs, "batter:CIN09") < home_run_effect(beliefs, "batter:SFO03")


@pytest.mark.parametrize(("season", "known_through"), [(2021, None), (2024, 2021), (2025, 2024)])
def test_a_seeded_park_is_used_only_after_the_seasons_that_taught_it(season, known_through):
    beliefs = seasons.open_season(None, season, lines(), OPENINGS)
    coors = OPENINGS.query("label == 'park:DEN02'").set_index("known_through")["home_run"]
    if known_through:
        assert home_run_effect(beliefs, "park:DEN02") == pytest.approx(coors[known_through])
    else:
        assert "park:DEN02" not in beliefs.labels


def test_beliefs_forget_players_long_gone(games):
    beliefs = Beliefs(SEASON)
    forecast(games[games["day"] < 100], beliefs)
    assert "batter:A3" in beliefs.in_season(SEASON + 3).labels
    assert "batter_form:A3" not in beliefs.in_season(SEASON + 1).labels
    assert list(beliefs.in_season(SEASON + 10).labels) == ["none"]


def test_no_games_give_no_rows_with_the_same_columns(games, forecasts):
    assert list(forecast(games[:0]).columns) == list(forecasts.columns)
