"""Plotly figures as plain dictionaries: its validated objects are too slow for every batter."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from html import escape
from typing import Any

Spec = dict[str, Any]

# Okabe and Ito's palette. Series also differ by dash or symbol, so colour never stands alone.
BLUE, ORANGE, GREEN, RED, SKY = "#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9"
INK, GREY, RULE = "#1b2430", "#76808c", "#e6e8eb"
BAND = "rgba(0,114,178,0.16)"
BLUES = [[0, "#f2f7fb"], [1, "#56a9e0"]]
MODELS = {"longball": (BLUE, "solid"), "article": (ORANGE, "dash")}
NAMES = {"longball": "longball", "article": "Article"}

_AXIS = {
    "automargin": True,
    # A swipe over a chart should scroll the page.
    "fixedrange": True,
    "gridcolor": RULE,
    "zeroline": False,
    "title": {"standoff": 8, "font": {"size": 12}},
}
TEMPLATE = {
    "layout": {
        "font": {"family": "system-ui, Helvetica, Arial, sans-serif", "size": 12, "color": INK},
        "margin": {"l": 8, "r": 12, "t": 12, "b": 8},
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "hoverlabel": {"bgcolor": "white", "font": {"color": INK}, "align": "left"},
        "dragmode": False,
        "hoverdistance": 40,
        "xaxis": _AXIS
        | {
            "ticks": "outside",
            "ticklen": 4,
            "showgrid": False,
            "showline": True,
            "linecolor": GREY,
        },
        "yaxis": _AXIS | {"ticklabelstandoff": 4},
    }
}


def label(text: object) -> str:
    """Text that plotly will not read as its own markup."""
    return escape(str(text), quote=False).replace("%{", "%&#123;")


def axis(title: str = "", **options: Any) -> Spec:
    return {"title": {"text": title}, **options}


def date_axis(dates: Sequence[date]) -> Spec:
    # Left alone, plotly would divide a short span into hours.
    is_short = (dates[-1] - dates[0]).days < 7
    margin = timedelta(days=1 if is_short else 3)
    return axis(
        "Date",
        type="date",
        tickformat="%b %-d",
        dtick="D1" if is_short else None,
        range=[dates[0] - margin, dates[-1] + margin],
    )


def year_axis(years: Sequence[int]) -> Spec:
    return axis("Season", tickformat="d", dtick=1 if years[-1] - years[0] < 8 else None)


def field(key: str, heading: str, style: str = "") -> Spec:
    """Something that each point holds, for its tooltip and for the table under the chart."""
    return {"key": key, "heading": heading, "format": style}


def figure(traces: Iterable[Spec], x: Spec, y: Spec, points_are: str = "", **layout: Any) -> Spec:
    """With hovermode="x" the series share their x, and are told together."""
    fields = [field("text", points_are)] if points_are else []
    for key, shown in (("x", x), ("y", y)):
        style = shown.get("hoverformat") or shown.get("tickformat") or ""
        fields.append(field(key, shown["title"]["text"], style))
    return {"data": list(traces), "layout": {"xaxis": x, "yaxis": y, "meta": fields, **layout}}


def line(
    name: str, x: Sequence[Any], y: Sequence[Any], colour: str, dash: str = "solid", **options: Any
) -> Spec:
    # A line through one point would be invisible.
    mode = "lines" if len(x) > 1 else "markers"
    style = {"color": colour, "dash": dash, "width": options.pop("width", 2)}
    return {"name": label(name), "x": x, "y": y, "mode": mode, "line": style, **options}


def dots(
    name: str,
    x: Sequence[Any],
    y: Sequence[Any],
    colour: str,
    names: Iterable[str] = (),
    **marker: Any,
) -> Spec:
    trace = {"name": label(name), "x": x, "y": y, "mode": "markers"}
    if texts := [label(text) for text in names]:
        trace["text"] = texts
    return trace | {"marker": {"color": colour, "size": 7, **marker}}


def bars(name: str, x: Sequence[Any], y: Sequence[Any], colour: str, **options: Any) -> Spec:
    return dict(type="bar", name=label(name), x=x, y=y, marker={"color": colour}, **options)


def band(name: str, x: Sequence[Any], low: Sequence[Any], high: Sequence[Any]) -> list[Spec]:
    edge = {"x": x, "mode": "lines", "line": {"width": 0}, "name": name, "legendgroup": name}
    return [
        edge | {"y": low, "meta": f"{name}, low end", "showlegend": False},
        edge | {"y": high, "meta": f"{name}, high end", "fill": "tonexty", "fillcolor": BAND},
    ]


def heatmap(x: list[str], y: list[str], z: list[list[Any]], texts: list[list[str]]) -> Spec:
    return {
        "type": "heatmap",
        "x": [label(name) for name in x],
        "y": [label(name) for name in y],
        "z": z,
        "zmin": 0,
        "text": texts,
        "texttemplate": "%{text}",
        "textfont": {"size": 13, "color": INK},
        "colorscale": BLUES,
        "showscale": False,
        "hoverinfo": "skip",
        "xgap": 2,
        "ygap": 2,
    }


def diagonal(values: Sequence[float]) -> Spec:
    """The line on which a prediction equals what happened."""
    ends = [min(values), max(values)]
    return line("Equal", ends, ends, GREY, "dot", width=1, showlegend=False, hoverinfo="skip")


def rule(direction: str, at: float, name: str = "") -> Spec:
    """A line across the plot where the axis `direction` equals `at`, named in the legend."""
    across = "y" if direction == "x" else "x"
    return {
        "type": "line",
        f"{direction}0": at,
        f"{direction}1": at,
        f"{across}0": 0,
        f"{across}1": 1,
        f"{across}ref": "paper",
        "line": {"color": INK if name else GREY, "width": 1.5 if name else 1, "dash": "dot"},
        "name": label(name),
        "showlegend": bool(name),
    }


def callout(point: tuple[float, float], text: str, place: tuple[float, float]) -> Spec:
    """A name at an empty `place`, with a thin line to its point. It reads inward from there."""
    return {
        "x": point[0],
        "y": point[1],
        "text": label(text),
        "ax": place[0],
        "ay": place[1],
        "axref": "x",
        "ayref": "y",
        "xanchor": "left" if place[0] < place[1] else "right",
        "arrowhead": 0,
        "arrowwidth": 0.7,
        "arrowcolor": GREY,
        "standoff": 4,
    }


def calibration(predicted: Sequence[float], observed: Sequence[float], style: str) -> Spec:
    return figure(
        [diagonal([*predicted, *observed]), dots("Tenth", predicted, observed, BLUE, size=9)],
        axis("Predicted", tickformat=style),
        axis("What happened", tickformat=style),
        showlegend=False,
    )
