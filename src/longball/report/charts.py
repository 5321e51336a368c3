"""Plotly figures as plain dictionaries: its validated objects are too slow for every batter."""

from collections.abc import Iterable, Sequence
from datetime import date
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
        "hoverlabel": {"bgcolor": "white", "font": {"color": INK}, "namelength": -1},
        "dragmode": False,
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
    return escape(str(text), quote=False)


def axis(title: str = "", **options: Any) -> Spec:
    return {"title": {"text": title}, **options}


def date_axis(dates: Sequence[date]) -> Spec:
    # Left alone, plotly would divide a short span into hours.
    is_short = (dates[-1] - dates[0]).days < 7
    return axis(type="date", tickformat="%b %-d", dtick="D1" if is_short else None)


def year_axis(years: Sequence[int]) -> Spec:
    return axis(tickformat="d", dtick=1 if years[-1] - years[0] < 8 else None)


def figure(traces: Iterable[Spec], x: Spec, y: Spec, **layout: Any) -> Spec:
    return {"data": list(traces), "layout": {"xaxis": x, "yaxis": y, **layout}}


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
    colour: str | Sequence[float],
    hover: Iterable[str] = (),
    **marker: Any,
) -> Spec:
    trace = {"name": label(name), "x": x, "y": y, "mode": "markers"}
    if texts := [label(text) for text in hover]:
        trace |= {"hovertext": texts, "hoverinfo": "text"}
    return trace | {"marker": {"color": colour, "size": 7, **marker}}


def bars(name: str, x: Sequence[Any], y: Sequence[Any], colour: str, **options: Any) -> Spec:
    return dict(type="bar", name=label(name), x=x, y=y, marker={"color": colour}, **options)


def band(name: str, x: Sequence[Any], low: Sequence[Any], high: Sequence[Any]) -> list[Spec]:
    edge = {"x": x, "mode": "lines", "line": {"width": 0}, "legendgroup": name}
    return [
        edge | {"y": low, "name": f"{name}, low", "showlegend": False},
        edge | {"y": high, "name": name, "fill": "tonexty", "fillcolor": BAND},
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


def rule(direction: str, at: float, text: str = "", anchor: str = "right") -> Spec:
    """A reference line across the plot, where the axis `direction` equals `at`."""
    across = "y" if direction == "x" else "x"
    return {
        "type": "line",
        f"{direction}0": at,
        f"{direction}1": at,
        f"{across}0": 0,
        f"{across}1": 1,
        f"{across}ref": "paper",
        "line": {"color": INK if text else GREY, "width": 1.5 if text else 1, "dash": "dot"},
        "label": {
            "text": label(text),
            "textposition": "end",
            "textangle": 0,
            "xanchor": anchor,
            "yanchor": "bottom" if direction == "y" else "top",
            "font": {"size": 12},
        },
    }


def callout(x: Any, y: Any, text: str, ax: int, ay: int) -> Spec:
    """A name beside a point, `ax` and `ay` pixels away."""
    anchor = "right" if ax < 0 else "left"
    style = {"arrowhead": 0, "arrowwidth": 1, "arrowcolor": GREY, "bgcolor": "#ffffffcc"}
    return {"x": x, "y": y, "text": label(text), "ax": ax, "ay": ay, "xanchor": anchor, **style}


def calibration(predicted: Sequence[float], observed: Sequence[float], style: str) -> Spec:
    return figure(
        [diagonal([*predicted, *observed]), dots("Tenth", predicted, observed, BLUE, size=9)],
        axis("Predicted", tickformat=style),
        axis("What happened", tickformat=style),
        showlegend=False,
    )
