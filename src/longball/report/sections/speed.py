"""Sprint speed and isolated power."""

from longball.report import charts as c
from longball.report import coverage
from longball.report import formats as f
from longball.report.blocks import Block, Board, Chart, Column, Note
from longball.report.columns import named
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
        select *, club(team, season) as club
        from speed_iso_batter_seasons where season = ? and residual is not null
        qualify ab >= max(ab) over () / 4
        order by model, iso_over_average desc, player_id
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
    ours = by_model.get("longball", [])
    who += f".{coverage.remark(ours)}"
    return [
        Board(
            f"ISO added by the legs, {season}",
            f"What he gained on the same hits over an average runner, by longball's model. {who}",
            [
                *named("player_name club"),
                Column("iso_over_average", "ISO added", f.signed_average),
                Column("iso_over_average_low", "90% range, low", f.signed_average),
                Column("iso_over_average_high", "high", f.signed_average),
                Column("bases_over_average", "Bases added", f.signed),
                *named("sprint_speed iso ab"),
                *coverage.extra_columns(ours, "statcast_share"),
            ],
            ours,
        ),
        Chart(
            f"Predicted against true ISO, {season}",
            f"The models ({batters[0]['fitted_on']}) predict singles, doubles and triples, and "
            f"home runs count as they were hit. {who}",
            c.figure(
                [
                    c.diagonal([row["iso"] for row in batters]),
                    *_scatter(by_model, "predicted_iso", "iso"),
                ],
                c.axis("Predicted ISO", tickformat=".3f"),
                c.axis("True ISO", tickformat=".3f"),
                points_are="Batter",
            ),
        ),
        Chart(
            f"What the models miss, {season}",
            "Residuals: true ISO less predicted. A tilt would mean that a model credits fast "
            "runners too much or too little.",
            c.figure(
                _scatter(by_model, "sprint_speed", "residual"),
                c.axis("Sprint speed (ft/s)", hoverformat=".1f"),
                c.axis("Residual", tickformat=".3~f"),
                points_are="Batter",
                shapes=[c.rule("y", 0)],
            ),
        ),
        Chart(
            f"If everyone ran faster, {season}",
            "The change in the league's ISO on the same hits.",
            curves(league),
            is_wide=True,
        )
        if league
        else Note(f"There is no speed curve for the league in {season}."),
    ]


def _scatter(by_model: dict[str, list[Row]], x: str, y: str) -> list[c.Spec]:
    traces = []
    for model, rows in by_model.items():
        data = columns(rows)
        names = map(f.player_name, rows)
        style = MARKERS[model]
        traces.append(c.dots(c.NAMES[model], data[x], data[y], c.MODELS[model][0], names, **style))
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
        hovermode="x",
        shapes=[c.rule("y", 0)],
    )
