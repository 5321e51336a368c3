from datetime import date

import pytest

from longball.report import formats as f

MINUS = "\N{MINUS SIGN}"


@pytest.mark.parametrize(
    ("show", "value", "expected"),
    [
        (f.average, 0.3004, ".300"),
        (f.average, 1, "1.000"),
        (f.average, 0, ".000"),
        (f.signed, -2.26, f"{MINUS}2.3"),
        (f.signed, -0.01, "+0.0"),
        (f.points, 0.1274, "+127"),
        (f.signed_average, 0.0198, "+.020"),
        (f.share, 0.999, "99%"),
        (f.whole, 6776, "6,776"),
        (f.chance, 0.0004, "<0.1%"),
        (f.chance, 0.004, "0.4%"),
        (f.chance, 0.5, "50%"),
        (f.chance, 0.996, "99.6%"),
        (f.chance, 0.9999, ">99.9%"),
        (f.day, date(2101, 4, 5), "Apr 5, 2101"),
        (f.year_spans, {2001, 1927, 1999, 2000}, "1927, 1999-2001"),
    ],
)
def test_values_read_as_on_a_sports_page(show, value, expected):
    assert show(value) == expected


@pytest.mark.parametrize("show", [f.average, f.points, f.chance, f.whole, f.p_value, f.day, f.text])
def test_unknown_is_a_dash_and_never_zero(show):
    assert show(None) == f.UNKNOWN
