{{ config(materialized='reused') }}

with copies as (

    select
        games.*,
        game_types.game_type as settled_type,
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
    copies.game_id,
    copies.season,
    copies.game_date,
    copies.game_number,
    copies.home_team,
    copies.away_team,
    copies.park,
    copies.settled_type as game_type,
    copies.home_bats_first,
    copies.scheduled_innings,
    copies.home_starter_retro_id,
    copies.away_starter_retro_id,
    copies.winning_pitcher_retro_id,
    copies.losing_pitcher_retro_id,
    copies.saving_pitcher_retro_id,
    copies.is_deduced,
    copies.is_finished,
    copies.disagrees_with_log,
    copies.document_id,
    copies.file_id,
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
