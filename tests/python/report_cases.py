"""Edits of a published warehouse that the report must cope with, and ways to read its blocks."""

from longball.report.blocks import Choice

ODD_NAME = """=Zoé <b>Ñ</b> & "O'Bold", </script><img src=x><!-- {{ 7 }} %{x}"""
COMPARISON = """
    create temp table cells as
    from (values ('svc'), ('svc_pca')) as classifiers(classifier),
        (values ('single'), ('double'), ('triple')) as events(event), range(1, 4) as steps(step);
    insert into speed_classifier_scores by name
    select distinct classifier, 2103 as season, 'cross-fitted' as fitted_on, 9 as hits from cells;
    insert into speed_classifier_confusion by name
    select classifier, event, ['single', 'double', 'triple'][step] as predicted_event,
        len(classifier) * 100 + len(event) * 10 + step as hits
    from cells;
    insert into speed_classifier_curves
    select classifier, event, 1 - step / 3, step / 4, step / 3, 1 / step from cells;
    insert into speed_classifier_histograms
    select classifier, event, (step - 1) / 3, step / 3, step, 1 from cells;
    insert into speed_classifier_projections
    select 1, row_number() over (), event, step = 1, step, -step, 0 from cells;
"""
# Statcast holds a quarter of 2102, in which every batter hit 40 fewer home runs than in all of it.
ONE_SUMMER = """
    update phr_batter_seasons set statcast_share = 0.25, season_hr = hr + 40 where season = 2102;
    update speed_iso_batter_seasons set statcast_share = 0.25 where season = 2102;
    update batter_seasons set hr = hr + 40, pa = 4 * pa where season = 2102;
    update pitcher_seasons set hr = hr + 40, bf = 4 * bf where season = 2102;
"""
WARNINGS = """
    update layer_status set status = 'partial', reason = 'Add <more>.' where layer = 'speed_iso';
    insert into data_issues by name
    select 999 as issue_number, 'warning' as severity, 'missing_days' as issue,
        'No <May>.' as detail;
"""
# Three names that hold "ian", the busiest batter's in the middle, and a change of teams.
SEARCHED = """
    create temp table busiest as
    select player_id, row_number() over (order by min(pa) desc, player_id) as place
    from batter_seasons where season in (2102, 2103) and player_name not like '=%'
    group by player_id having count(*) = 2;
    update players set player_name = ['Giancarlo Vale', 'Chris Iannetta', 'Ian Peña'][place]
    from busiest where players.player_id = busiest.player_id and place <= 3;
    update batter_seasons set team = if(season = 2102, 'ZAP', 'QUA')
    where player_id = (select player_id from busiest where place = 3);
    update teams set abbreviation = 'ZZ' where team = 'ZAP';
"""
UNKNOWN = """
    update batter_seasons set xwoba = null where season = 2103 and hr % 5 = 0;
"""
AWKWARD = COMPARISON + ONE_SUMMER + WARNINGS + SEARCHED + UNKNOWN


def on_every_table(connection, column, statement):
    tables = connection.execute(
        "select table_name from duckdb_columns() where column_name = ? and not internal", [column]
    )
    return "".join(f"{statement(table)};" for (table,) in tables.fetchall())


def flattened(blocks):
    for block in blocks:
        if isinstance(block, Choice):
            for option in block.options.values():
                yield from flattened(option.blocks)
        else:
            yield block


def titled(blocks, start):
    """The first block, in any alternative, whose title starts so."""
    return next(each for each in flattened(blocks) if getattr(each, "title", "").startswith(start))


def shown(table):
    """A table's rows as the reader sees them, by heading."""
    return [
        {each.heading: each.show(row[each.key]) for each in table.columns} for row in table.rows
    ]
