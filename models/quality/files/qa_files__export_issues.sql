{{ config(materialized='ephemeral') }}

-- What became of each Savant export's rows, and what is uncertain about the games made of them.
with exports as (

    select
        document,
        is_other_league,
        count(event) as exported_rows
    from {{ ref('stg_savant__plate_appearances') }}
    group by document, is_other_league

),

games as (

    select * from {{ ref('int_statcast_games') }}

),

plays as (

    select * from {{ ref('int_statcast_plays') }}

),

kept as (

    select
        plays.document,
        count_if(not plays.is_inferred) as kept_rows,
        count(*) filter (not plays.is_whole_batter_game) as partial_rows,
        count(distinct plays.game_pk) filter (not plays.is_whole_batter_game) as partial_games,
        bool_or(not plays.is_whole_batter_game and games.fault = 'missing_turns') as is_filtered
    from plays
    inner join games on plays.game_pk = games.game_pk
    group by plays.document

),

without_event_files as (

    select games.*
    from games
    anti join {{ ref('int_retrosheet_games') }} as retrosheet
        on games.game_id = retrosheet.game_id and retrosheet.has_plays

),

walks as (

    select
        season,
        count(*) filter (is_inferred and is_plate_appearance) as restored,
        count(distinct [game_id, player_id]) filter (
            is_plate_appearance and not is_ibb_known
        ) as lacking
    from plays
    where
        is_whole_batter_game
        and game_pk in (select without_event_files.game_pk from without_event_files)
    group by season

),

-- Each issue is (severity, name, how many rows it touches, words); none touched is no issue.
issues as (

    select
        exports.document,
        unnest([
            (
                'warning', 'other_league', if(exports.is_other_league, exports.exported_rows, 0),
                'Games of teams that are not major-league ones are left out.'
            ),
            (
                'info', 'overlapping_rows',
                if(exports.is_other_league, 0, exports.exported_rows - coalesce(kept.kept_rows, 0)),
                'A newer export has the same plate appearances, or numbers them differently.'
            ),
            (
                'warning', 'filtered_export',
                if(kept.is_filtered and not exports.is_other_league, kept.partial_rows, 0),
                'Holds only part of ' || kept.partial_games || ' game(s), as a search filtered by '
                || 'outcome, hand or pitcher does. Its batted balls are listed, but enter no rate, '
                || 'total or fit.'
            )
        ]) as found
    from exports
    left join kept on exports.document = kept.document
    union all by name
    select
        season,
        game_id,
        unnest([
            (
                'warning', 'unfinished_game', (fault = 'unfinished')::bigint,
                'Game ' || game_id || ' stops before its end, so it enters no total. Download its '
                || 'day again or, if rain ended it, add MLB''s schedule or the game log.'
            ),
            (
                'warning', 'game_disagrees', (fault = 'other_totals')::bigint,
                'Game ' || game_id || ' has other totals in the exports than in the game log or '
                || 'the schedule, so its rows enter no total. Download its day again.'
            ),
            (
                'info', 'skipped_at_bat_numbers', holes,
                'Turns with no row or no outcome, taken for plays that needed no pitch.'
            ),
            (
                'info', 'end_assumed', is_end_assumed::bigint,
                'Counted as whole, though the export does not prove that it was over, as when rain '
                || 'ends a game. MLB''s schedule or the game log would settle it.'
            ),
            (
                'info', 'double_header_order', is_order_guessed::bigint,
                'Which game of the double-header this is, and so its game_id, is a guess. '
                || 'MLB''s schedule or the game log would settle it.'
            )
        ]) as found
    from without_event_files
    union all by name
    select
        season,
        unnest([
            (
                'info', 'inferred_plate_appearances', restored,
                'Intentional walks and pitch-clock calls that have no row, restored from a trace.'
            ),
            (
                'warning', 'intentional_walks_missing', lacking,
                'In ' || lacking || ' batter-game(s) of ' || season || ' the exports may lack '
                || 'intentional walks, so ibb is NULL, and pa, bb, obp, bb_rate and woba may be '
                || 'too low. Whole days with every pitch, or the event files, have them.'
            )
        ]) as found
    from walks

)

select
    season,
    document,
    game_id,
    found[1] as severity,
    found[2] as issue,
    found[3] as row_count,
    found[4] as detail
from issues
where row_count > 0
