"""The speed article's comparison of twelve classifiers, when the build ran it."""

from longball.report import charts as c
from longball.report import formats as f
from longball.report.blocks import Block, Chart, Choice, Column, Heading, Note, Option, Table
from longball.report.warehouse import Row, Warehouse, columns, grouped

HITS = {
    "single": (c.SKY, "dot", "circle"),
    "double": (c.ORANGE, "dash", "diamond"),
    "triple": (c.INK, "solid", "triangle-up"),
}
POINTS_PER_VIEW = 1500
METRICS = {
    "roc_auc": "AUC",
    "kappa": "Kappa",
    "log_loss": "Log loss",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "triple_recall": "Triples found",
}


def overall(warehouse: Warehouse) -> list[Block]:
    scores = warehouse.rows("from speed_classifier_scores order by roc_auc desc, classifier")
    if not scores:
        return [
            Note(
                "The article's comparison of twelve classifiers has not run. To add it here: "
                "longball build --vars '{speed_compare_classifiers: true}'"
            )
        ]
    first = scores[0]
    return [
        Heading(
            "Twelve ways to call a hit",
            f"Single, double or triple? Each classifier ({first['fitted_on']}) was scored on "
            f"{f.count(first['hits'], 'hit')} of {first['season']}.",
        ),
        Table(
            "The classifiers",
            "Higher is better, except for log loss. Those marked PCA learnt from principal "
            "components, with every class cut to the size of the rarest.",
            [
                Column("name", "Classifier"),
                *(Column(key, heading, f.thousandths) for key, heading in METRICS.items()),
            ],
            [row | {"name": _name(row["classifier"])} for row in scores],
            is_wide=True,
        ),
        Choice(
            "classifier",
            "Classifier",
            {
                key: Option(_name(key), _details(warehouse, key))
                for key in (row["classifier"] for row in scores)
            },
        ),
        Choice(
            "components",
            "Principal components",
            {
                f"{x}-{y}": Option(f"{x} and {y}", _projections(warehouse, x, y))
                for x, y in ((1, 2), (1, 3), (2, 3))
            },
        ),
    ]


def _name(classifier: str) -> str:
    name = f.words(classifier).replace(" pca", ", PCA")
    return name.replace("Svc", "SVC").replace("bayes", "Bayes").replace("Adaboost", "AdaBoost")


def _details(warehouse: Warehouse, classifier: str) -> list[Block]:
    def read(table: str, order: str) -> list[Row]:
        return warehouse.rows(f"from {table} where classifier = ? order by {order}", classifier)

    name = _name(classifier)
    curves = read("speed_classifier_curves", "threshold desc")
    bins = [
        row | {"middle": (row["probability_from"] + row["probability_to"]) / 2}
        for row in read("speed_classifier_histograms", "probability_from")
    ]
    share = {"range": [-0.02, 1.02], "tickformat": ".0%", "hoverformat": ".1%"}
    return [
        _confusion(name, read("speed_classifier_confusion", "event")),
        Chart(
            f"Probability distributions: {name}",
            "How many hits got each probability of being a single, a double or a triple.",
            c.figure(
                _lines(bins, "middle", "hits"),
                c.axis("Predicted probability", **share),
                c.axis("Hits (log scale)", type="log", dtick=1),
            ),
        ),
        Chart(
            f"ROC curves: {name}",
            "Each kind of hit against the other two. The top left corner is perfect.",
            c.figure(
                [c.diagonal([0, 1]), *_lines(curves, "false_positive_rate", "recall")],
                c.axis("False positive rate", **share),
                c.axis("Recall", **share),
            ),
        ),
        Chart(
            f"Precision-recall curves: {name}",
            "How often a call is right, as more of that kind are found. Top right is perfect.",
            c.figure(
                _lines(curves, "recall", "precision"),
                c.axis("Recall", **share),
                c.axis("Precision", **share),
            ),
        ),
    ]


def _lines(rows: list[Row], x: str, y: str) -> list[c.Spec]:
    by_event = {event: columns(points) for event, points in grouped(rows, "event").items()}
    return [
        c.line(f.words(event), by_event[event][x], by_event[event][y], colour, dash)
        for event, (colour, dash, _) in HITS.items()
        if event in by_event
    ]


def _confusion(name: str, cells: list[Row]) -> Chart:
    hits = {(cell["event"], cell["predicted_event"]): cell["hits"] for cell in cells}
    counts = [[hits.get((event, call), 0) for call in HITS] for event in HITS]
    shares = [[count / max(sum(row), 1) for count in row] for row in counts]
    names = [f.words(event) for event in HITS]
    matrix = c.heatmap(names, names, shares, [[f.whole(count) for count in row] for row in counts])
    return Chart(
        f"Confusion matrix: {name}",
        "Hits by what they were and what they were called, shaded by their share of the row.",
        c.figure(
            [matrix],
            c.axis("Called", showline=False),
            c.axis("Really", autorange="reversed", showgrid=False),
        ),
    )


def _projections(warehouse: Warehouse, x: int, y: int) -> list[Block]:
    views = {"All training hits": "true", "After undersampling": "is_in_undersample"}
    blocks: list[Block] = []
    for title, condition in views.items():
        rows = warehouse.rows(f"""
            select event, round(component_{x}, 2) as x, round(component_{y}, 2) as y
            from speed_classifier_projections where {condition}
            order by hash(game_pk, at_bat_number) limit {POINTS_PER_VIEW}
        """)
        found = {event: columns(points) for event, points in grouped(rows, "event").items()}
        traces = [
            c.dots(f.words(event), data["x"], data["y"], colour, symbol=symbol, size=5, opacity=0.7)
            for event, (colour, _, symbol) in HITS.items()
            if (data := found.get(event))
        ]
        figure = c.figure(
            traces,
            c.axis(f"Component {x}", hoverformat=".2f"),
            c.axis(f"Component {y}", hoverformat=".2f"),
            legend={"itemsizing": "constant"},
        )
        caption = f"A sample of {f.count(len(rows), 'hit')}, on two of three principal components."
        blocks.append(Chart(f"PCA: {title.lower()}", caption, figure))
    return blocks
