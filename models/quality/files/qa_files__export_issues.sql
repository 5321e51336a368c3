{{ config(materialized='ephemeral') }}

-- What became of each Savant export's rows.
with exports as (

    select
        document,
        sum(row_count) as exported_rows,
        sum(gaps) filter (is_whole_game) as gaps,
        bool_or(is_other_league) as is_other_league
    from {{ ref('int_statcast_export_games') }}
    group by document

),

kept as (

    select
        document,
        count(*) as kept_rows,
        count_if(not is_whole_batter_game) as partial_rows,
        count(distinct game_pk) filter (not is_whole_batter_game) as partial_games
    from {{ ref('int_statcast_events') }}
    group by document

)

select
    'info' as severity,
    'overlapping_rows' as issue,
    exports.document,
    exports.exported_rows - coalesce(kept.kept_rows, 0) as row_count,
    'Another export has the same plate appearances, and is newer or more complete.' as detail
from exports
left join kept on exports.document = kept.document
where exports.exported_rows > coalesce(kept.kept_rows, 0) and not exports.is_other_league
union all
select
    'warning' as severity,
    'other_league' as issue,
    document,
    exported_rows as row_count,
    'Is left out, as its teams are not major-league ones and other exports'' are.' as detail
from exports
where is_other_league
union all
select
    'warning' as severity,
    'filtered_export' as issue,
    document,
    partial_rows as row_count,
    'Holds only part of ' || partial_games || ' game(s), as a search filtered by outcome or '
    || 'pitcher does. Its batted balls are listed, but enter no rate, total or fit.' as detail
from kept
where partial_rows > 0
union all
select
    'info' as severity,
    'skipped_at_bat_numbers' as issue,
    document,
    gaps as row_count,
    'At-bat numbers with no row in otherwise whole games; usually no-pitch walks.' as detail
from exports
where gaps > 0
