{{ config(materialized='reused') }}

with copies as (

    select
        games.* exclude (game_type, ending),
        game_types.game_type,
        games.ending <> 'broken'
        and (games.home_score <> logs.home_score or games.away_score <> logs.away_score)
        is true as disputes_log,
        -- Where the rules did not end a game, its log says whether it was called at that point.
        games.ending <> 'broken' and not disputes_log and (
            games.ending = 'decided' or coalesce(games.outs = logs.outs, games.ending = 'called')
        ) as is_finished,
        games.ending in ('decided', 'called') and not is_finished as disagrees_with_log
    from {{ source('retrosheet', 'retrosheet_games') }} as games
    inner join {{ ref('stg_retrosheet__game_types') }} as game_types
        on games.game_id = game_types.game_id
    left join {{ ref('stg_retrosheet__game_logs') }} as logs on games.game_id = logs.game_id
    where game_types.game_type <> 'other_league'

)

select
    copies.* exclude (disputes_log, home_score, away_score, outs),
    if(copies.is_finished, copies.home_score, null) as home_score,
    if(copies.is_finished, copies.away_score, null) as away_score,
    if(copies.is_finished, copies.outs, null) as outs
from copies
inner join {{ source('files', 'files') }} as files on copies.file_id = files.file_id
qualify row_number() over (
    partition by copies.game_id
    order by
        copies.is_finished desc,
        copies.is_deduced asc,
        files.modified_at desc,
        files.path desc,
        copies.document_id asc
) = 1
