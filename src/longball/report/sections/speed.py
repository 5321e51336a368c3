"""Sprint speed and isolated power."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import BATTER, Block, Chart, Column, Note, Table
from longball.report.warehouse import Row, Warehouse, columns, grouped

MARKERS: dict[str, c.Spec] = {
    "article": {"symbol": "diamond", "size": 7, "opacity": 0.7},
    "longball": {"size": 5, "opacity": 0.8},
}
SPEED_CHANGE = c.axis(
    "Change in sprint speed (ft/s)", tickformat="+.1f", dtick=0.5, range=[-1.6, 1.6]
)


def of_season(warehouse: Warehouse, season: int) -> list[Block]:
    batters = warehouse.rows(
        """
        from speed_iso_batter_seasons where season = ? and residual is not null
        qualify ab >= max(ab) over () / 4
        order by model, bases_over_average desc, player_id
        """,
        season,
    )
    if not batters:
        return []
    by_model = grouped(batters, "model")
    who = f"Batters with {min(row['ab'] for row in batters)} or more at-bats"
    league = warehouse.rows(
        "from speed_iso_league where season = ? order by model, speed_change", season
    )
    return [
        Chart(
            f"Predicted against true ISO, {season}",
            f"ISO is extra bases per at-bat. {who}; the models ({batters[0]['fitted_on']}) "
            "predict singles, doubles and triples, and home runs count as they were hit.",
            c.figure(
                [
                    c.diagonal([row["iso"] for row in batters]),
                    *_scatter(by_model, "predicted_iso", "iso"),
                ],
                c.axis("Predicted ISO", tickformat=".3f"),
                c.axis("True ISO", tickformat=".3f"),
            ),
        ),
        Chart(
            f"What the models miss, {season}",
            "Residuals: true ISO less predicted. A tilt would mean that a model credits fast "
            "runners too much or too little.",
            c.figure(
                _scatter(by_model, "sprint_speed", "residual"),
                c.axis("Sprint speed (ft/s)"),
                c.axis("Residual", tickformat=".3~f"),
                shapes=[c.rule("y", 0)],
            ),
        ),
        Chart(
            f"If everyone ran faster, {season}",
            "The change in the league's ISO on the same hits.",
            curves(league),
        )
        if league
        else Note(f"There is no speed curve for the league in {season}."),
        Table(
            f"Bases earned by the legs, {season}",
            f"Extra bases beyond what an average runner would take on the same hits. {who}.",
            [
                BATTER,
                Column("bases_over_average", "Bases", f.signed),
                Column("sprint_speed", "ft/s", f.tenths),
                Column("iso", "ISO", f.average),
            ],
            by_model.get("longball", []),
        ),
    ]


def _scatter(by_model: dict[str, list[Row]], x: str, y: str) -> list[c.Spec]:
    traces = []
    for model, rows in by_model.items():
        data = columns(rows)
        hover = (
            f"{f.batter_name(row)}: {f.average(row['iso'])}, "
            f"predicted {f.average(row['predicted_iso'])}"
            for row in rows
        )
        style = MARKERS[model]
        traces.append(c.dots(c.NAMES[model], data[x], data[y], c.MODELS[model][0], hover, **style))
    return traces


def curves(rows: list[Row]) -> c.Spec:
    """Each model's change in ISO by change in speed, for the league or for one batter."""
    traces = []
    for model, points in grouped(rows, "model").items():
        data = columns(points)
        change = data["speed_change"]
        if any(data["iso_change_high"]):
            traces += c.band("90% range", change, data["iso_change_low"], data["iso_change_high"])
        traces.append(c.line(c.NAMES[model], change, data["iso_change"], *c.MODELS[model]))
    return c.figure(
        traces,
        SPEED_CHANGE,
        c.axis("Change in ISO", tickformat=".4~f", hoverformat="+.4f"),
        hovermode="x unified",
        shapes=[c.rule("y", 0)],
    )
