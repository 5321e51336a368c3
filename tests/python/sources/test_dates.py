from datetime import date

import pytest
from exports import HOMER, read
from hypothesis import given, settings
from hypothesis import strategies as st

from longball.sources.documents import SourceError


def read_days(*spellings, year=2019, **changes):
    rows = [
        HOMER | {"game_pk": game, "game_date": spelling, "game_year": year} | changes
        for game, spelling in enumerate(spellings, start=1)
    ]
    return [row["game_date"] for row in read(rows)[0]]


@pytest.mark.parametrize(
    "spelling",
    [
        *("2019-06-05", "2019/6/5", "20190605", "2019-06-05 00:00:00", "2019-06-05T00:00:00Z"),
        *("05.06.2019", "5-Jun-19", "June 5th, 2019", "Wednesday, 5 June 2019", "43621"),
    ],
)
def test_clear_spellings(spelling):
    assert read_days(spelling) == [date(2019, 6, 5)]


def test_one_clear_date_settles_the_file():
    assert read_days("6/5/2019", "9/22/19") == [date(2019, 6, 5), date(2019, 9, 22)]
    assert read_days("6/5/2019", "22/9/19 0:00") == [date(2019, 5, 6), date(2019, 9, 22)]


def test_the_calendar_settles_it_and_that_is_noted():
    [row], notes = read([HOMER | {"game_date": "1/7/2019"}])
    assert row["game_date"] == date(2019, 7, 1) and "date_order" in notes


def test_the_tracking_stamp_settles_it():
    assert read_days("6/5/2019", sv_id="190506_201500") == [date(2019, 5, 6)]
    assert read_days("6/5/2019", sv_id="190605_201500") == [date(2019, 6, 5)]


@pytest.mark.parametrize(
    ("spellings", "message"),
    [
        (["6/5/2019"], "'6/5/2019' is ambiguous: 2019-06-05 or 2019-05-06"),
        (["6/5/2019", "2019-06-06"], "is ambiguous"),
        (["9/22/2019", "23/9/2019"], "one order of day and month"),
        (["19-06-15"], "does not read as a day of 2019"),
    ],
)
def test_doubt_is_an_error(spellings, message):
    with pytest.raises(SourceError, match=message):
        read_days(*spellings)


@settings(max_examples=25)
@given(
    st.lists(st.dates(date(2019, 3, 20), date(2019, 10, 5)), min_size=1, max_size=3),
    st.sampled_from(["%m/%d/%Y", "%d/%m/%Y", "%m/%d/%y", "%d-%m-%y", "%d.%m.%y"]),
)
def test_days_and_months_are_never_swapped(days, layout):
    try:
        assert read_days(*(day.strftime(layout) for day in days)) == days
    except SourceError as error:
        assert "ambiguous" in str(error) and all(day.day <= 10 for day in days)
