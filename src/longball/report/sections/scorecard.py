"""Each article against longball, on data that neither was fitted to."""

from typing import NamedTuple

from longball.report import formats as f
from longball.report.blocks import Block, Column, Table
from longball.report.warehouse import Row, Warehouse


class Measure(NamedTuple):
    metric: str
    name: str
    show: f.Format
    ideal: float = 0


class Contest(NamedTuple):
    # SQL LIKE patterns for model_scores.sample, the preferred one first.
    samples: tuple[str, ...]
    measures: tuple[Measure, ...]


ten_thousandths = f.number(".4f")
CONTESTS = {
    "phr": Contest(
        ("holdout %",),
        (
            Measure("rmse_hr", "Typical miss, home runs (RMSE)", f.number(".2f")),
            Measure("r2_rate", "HR/PA explained (R²)", f.thousandths, ideal=1),
        ),
    ),
    "hr_value": Contest(
        ("event-file seasons", "%"),
        (Measure("runs_per_hr_mae", "Mean miss, runs per home run", f.thousandths),),
    ),
    "speed_iso": Contest(
        ("%fitted on%", "%cross-fitted"),
        (
            Measure("iso_rmse", "Typical miss, ISO (RMSE)", ten_thousandths),
            Measure("log_loss", "Log loss per hit", f.thousandths),
            Measure("roc_auc", "Telling hits apart (AUC)", f.thousandths, ideal=1),
        ),
    ),
    "hr_forecast": Contest(
        ("backtest", "development"),
        (
            Measure("crps", "Error, home runs (CRPS)", f.tenths),
            Measure("coverage_90", "90% ranges that held", f.percent, ideal=0.9),
        ),
    ),
    "presavg": Contest(
        ("2011-2024", "%"),
        (Measure("log_loss", "Log loss per next-game at-bat", ten_thousandths),),
    ),
}
# Describing a season and foretelling the next are different jobs, which can have different winners.
NEXT_SEASON = Contest(
    ("next season",), (Measure("r2_rate", "Next season's HR/PA explained (R²)", f.thousandths, 1),)
)
SAMPLES = {
    "next season": "batters who qualify in two seasons running",
    "backtest": "forecasts of past seasons",
    "development": "seasons before 1980, on which longball's model was chosen",
}
COLUMNS = [
    Column("measure", "Measure"),
    Column("article", "Article", str),
    Column("longball", "longball", str),
    Column("better", "Better"),
]


def blocks(warehouse: Warehouse, questions: dict[str, str]) -> list[Block]:
    return [
        *(_table(warehouse, layer, CONTESTS[layer], title) for layer, title in questions.items()),
        _table(warehouse, "phr", NEXT_SEASON, "Who will hit them next year?"),
    ]


def _table(warehouse: Warehouse, layer: str, contest: Contest, question: str) -> Table:
    for pattern in contest.samples:
        scores = warehouse.rows(
            """
            select
                sample,
                metric,
                any_value(value) filter (model = 'article') as article,
                any_value(value) filter (model = 'longball') as longball
            from model_scores
            where layer = ? and sample like ?
            group by sample, metric
            having article is not null and longball is not null
            qualify sample = max(sample) over ()
            """,
            layer,
            pattern,
        )
        by_metric = {row["metric"]: row for row in scores}
        rows = [_row(m, by_metric[m.metric]) for m in contest.measures if m.metric in by_metric]
        if rows:
            return Table(question, f"Tested on {_describe(scores[0]['sample'])}.", COLUMNS, rows)
    return Table(
        question, "Too little is loaded to test both on.", COLUMNS, [], if_empty="Not scored."
    )


def _describe(sample: str) -> str:
    return SAMPLES.get(sample, sample.removeprefix("holdout "))


def _row(measure: Measure, scores: Row) -> Row:
    shown = {model: measure.show(scores[model]) for model in ("article", "longball")}
    is_ours = abs(scores["longball"] - measure.ideal) < abs(scores["article"] - measure.ideal)
    better = (
        "Tie" if shown["article"] == shown["longball"] else "longball" if is_ours else "Article"
    )
    return {"measure": measure.name, "better": better, **shown}
