"""longball against each article and against a simple baseline, from model_scores."""

from typing import NamedTuple

from longball.report import formats as f
from longball.report.blocks import Block, Column, Heading, Table
from longball.report.layers import LAYERS
from longball.report.warehouse import Row, Warehouse, grouped

# Standard errors in a 95% margin.
MARGIN = 1.96
# A sample under this share of the largest, such as a week of April, is passed over.
SMALL = 0.05


class Measure(NamedTuple):
    metric: str
    name: str
    show: f.Format = f.number(".4f")


class Contest(NamedTuple):
    layer: str
    question: str
    # What the sample's size counts.
    unit: str
    # The baseline's name in model_scores, and in words.
    baseline: tuple[str, str]
    # The first decides the contest, and lower is better.
    measures: tuple[Measure, ...]


CONTESTS = (
    Contest(
        "matchups",
        "Who gets a hit tonight?",
        "starts",
        ("own_rates", "His own rates"),
        (Measure("hit_log_loss", "Log loss"),),
    ),
    Contest(
        "matchups",
        "Who homers tonight?",
        "starts",
        ("own_rates", "His own rates"),
        (Measure("hr_log_loss", "Log loss"),),
    ),
    Contest(
        "projections",
        "How will he hit next season?",
        "batters",
        ("league_average", "League average"),
        (Measure("woba_rmse", "RMSE, wOBA"), Measure("hr_rmse", "RMSE, HR/PA")),
    ),
    Contest(
        "projections",
        "How will he hit from here on?",
        "batters",
        ("season_to_date", "His season so far"),
        (Measure("woba_rmse", "RMSE, wOBA"), Measure("hr_rmse", "RMSE, HR/PA")),
    ),
    Contest(
        "phr",
        "Who earned his home runs?",
        "batters",
        ("barrels", "Barrels alone"),
        (Measure("rmse_hr", "RMSE, home runs", f.hundredths),),
    ),
    Contest(
        "phr",
        "Which yardstick foretells next year's?",
        "batters",
        ("hr", "His real home runs"),
        (Measure("rmse_rate", "RMSE, HR/PA"),),
    ),
    Contest(
        "hr_value",
        "What is a home run worth?",
        "seasons",
        ("constant", "One value for all"),
        (Measure("runs_per_hr_mae", "Mean miss, runs", f.thousandths),),
    ),
    Contest(
        "speed_iso",
        "How much power is speed?",
        "hits",
        ("lookup_table", "Hits fielded nearby"),
        (Measure("log_loss", "Log loss", f.thousandths),),
    ),
    Contest(
        "expected",
        "What did a batted ball deserve?",
        "balls",
        ("batted_ball_type", "Its type alone"),
        (Measure("log_loss", "Log loss", f.thousandths),),
    ),
    Contest(
        "hr_forecast",
        "Will the record fall?",
        "forecasts",
        ("pace", "The pace so far"),
        (
            Measure("crps", "CRPS, home runs", f.tenths),
            Measure("coverage_90", "90% range held", f.percent),
        ),
    ),
    Contest(
        "presavg",
        "Does a hot bat stay hot?",
        "at-bats",
        ("league_average", "League average"),
        (Measure("log_loss", "Log loss"),),
    ),
)
NAMES = {"longball": "longball", "article": "Article", "marcel": "Marcel"}
YARDSTICKS = {"longball": "longball (xHR)", "article": "Article (pHR)"}


def blocks(warehouse: Warehouse) -> list[Block]:
    return [
        Heading(
            "The scorecard",
            "longball against each article's method and a simple baseline. After ± comes a "
            "score's 95% margin of error. The models are scored on the same cases, so a gap "
            "can be real though it is smaller than the margins. Held out means that the model was "
            "chosen and fitted without that sample.",
        ),
        *(card(warehouse, contest) for contest in CONTESTS),
    ]


def card(warehouse: Warehouse, contest: Contest) -> Table:
    scores = _best_sample(warehouse, contest)
    credit = next((layer.credit for layer in LAYERS if layer.name == contest.layer), "")
    if not scores:
        caption = f"Too little is loaded to test on. {credit}"
        return Table(contest.question, caption, [], [], if_empty="Not scored.")
    baseline, baseline_name = contest.baseline
    names = NAMES | {baseline: f"Baseline: {baseline_name.lower()}"}
    names |= YARDSTICKS if contest.layer == "phr" else {}
    decisive = contest.measures[0]
    ranked = sorted(
        (model for model in names if (model, decisive.metric) in scores),
        key=lambda model: scores[model, decisive.metric]["value"],
    )
    rows = [
        {"model": names[model]}
        | {each.metric: _score(each, scores.get((model, each.metric))) for each in contest.measures}
        for model in ranked
    ]
    columns = [Column(each.metric, each.name, str) for each in contest.measures]
    sample = _describe(warehouse, scores["longball", decisive.metric], contest.unit)
    return Table(
        contest.question, f"{sample} {credit}", [Column("model", "Best first"), *columns], rows
    )


def _best_sample(warehouse: Warehouse, contest: Contest) -> dict[tuple[str, str], Row]:
    """One sample's scores by model and metric: real before simulated, held out, then latest."""
    rows = warehouse.rows(
        "from model_scores where layer = ? and value is not null order by sample", contest.layer
    )
    metric, rivals = contest.measures[0].metric, ("article", contest.baseline[0])
    samples = [
        {(row["model"], row["metric"]): row for row in found}
        for found in grouped(rows, "sample").values()
    ]
    contested = [
        scores
        for scores in samples
        if ("longball", metric) in scores and any((rival, metric) in scores for rival in rivals)
    ]
    largest = max(
        (scores["longball", metric]["sample_size"] or 0 for scores in contested), default=0
    )

    def merit(scores: dict[tuple[str, str], Row]) -> tuple[int, ...]:
        ours = scores["longball", metric]
        season, size = ours["last_season"] or 0, ours["sample_size"] or 0
        is_real = not warehouse.is_simulated(season)
        return is_real, bool(ours["is_held_out"]), size >= SMALL * largest, season, size

    return max(contested, key=merit, default={})


def _score(measure: Measure, score: Row | None) -> str:
    if score is None:
        return f.UNKNOWN
    error = score["standard_error"]
    margin = "" if error is None else f" ± {measure.show(MARGIN * error)}"
    return measure.show(score["value"]) + margin


def _describe(warehouse: Warehouse, score: Row, unit: str) -> str:
    first, last = score["first_season"], score["last_season"]
    seasons = f.text(last) if first == last else f"{first} to {last}"
    league = " in the simulated league" if last and warehouse.is_simulated(last) else ""
    use = "held out" if score["is_held_out"] else "not held out"
    unknown = " No margin of error is known." if score["standard_error"] is None else ""
    return (
        f"{f.whole(score['sample_size'])} {unit} of {seasons}{league}, {use} "
        f'(sample "{score["sample"].replace("_", " ")}").{unknown}'
    )
