"""Which sample a card takes, and what it says of it."""

import duckdb
import pytest
from report_cases import shown

from longball.report.sections import scorecard
from longball.report.warehouse import Warehouse

CONTEST = next(each for each in scorecard.CONTESTS if each.layer == "presavg")


def card(*samples):
    """Each sample is its name, last season, size, whether it is held out, and three scores."""
    connection = duckdb.connect()
    connection.execute("""
        create table data_coverage as select 2101 as season, true as is_simulated;
        create table model_scores (
            sample text, last_season int, sample_size int, is_held_out bool, model text,
            value double, layer text default 'presavg', metric text default 'log_loss',
            first_season int default 2011, standard_error double default 0.01
        )
    """)
    connection.executemany(
        """insert into model_scores (sample, last_season, sample_size, is_held_out, model, value)
        values (?, ?, ?, ?, ?, ?)""",
        [
            (*sample[:4], model, value)
            for sample in samples
            for model, value in zip(
                ("longball", "article", "league_average"), sample[4:], strict=True
            )
        ],
    )
    return scorecard.card(Warehouse(connection), CONTEST)


def test_a_card_gives_size_seasons_baseline_and_margin_and_lets_the_article_win():
    table = card(("any words", 2024, 5000, True, 0.6, 0.5, 0.7))
    assert table.caption.startswith("5,000 at-bats of 2011 to 2024, held out")
    assert "Dan Uggla" in table.caption
    assert [tuple(row.values()) for row in shown(table)] == [
        ("Article", "0.5000 ± 0.0196"),
        ("longball", "0.6000 ± 0.0196"),
        ("Baseline: league average", "0.7000 ± 0.0196"),
    ]


@pytest.mark.parametrize(
    "rival",
    [
        ("fitted on", 2025, 9000, False),
        ("simulated", 2103, 9000, True),
        ("a week of april", 2025, 100, True),
        ("older", 2020, 9000, True),
    ],
)
def test_the_sample_is_real_held_out_large_enough_and_recent(rival):
    table = card((*rival, 0.1, 0.2, 0.3), ("best", 2024, 5000, True, 0.6, 0.5, 0.7))
    assert '(sample "best")' in table.caption
    assert shown(table)[0]["Best first"] == "Article"


def test_a_sample_that_is_no_test_says_so():
    caption = card(("x", 2103, 9, False, 1, 2, 3)).caption
    assert "in the simulated league, not held out" in caption


def test_every_contest_is_scored_on_the_real_data(real):
    cards = [scorecard.card(real, contest) for contest in scorecard.CONTESTS]
    assert [table.title for table in cards if len(table.rows) < 2] == []
    assert [table.title for table in cards if "No margin" in table.caption] == []
