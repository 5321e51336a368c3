{{ config(materialized='reused_view') }}
{{ by_season() }}

with balls_only as (

    select * from {{ ref('int_statcast_batter_games') }}
    where not has_all_turns

)

select plays.*
from {{ ref('int_statcast_plays') }} as plays
anti join balls_only
    on
        plays.game_id = balls_only.game_id
        and plays.player_id = balls_only.player_id
        and not plays.is_in_play
where plays.is_plate_appearance and plays.is_whole_batter_game and plays.game_type = 'regular'
union all by name
-- Beside a balls-in-play export, the event files have the other plate appearances.
select
    plays.player_id,
    plays.season,
    plays.game_id,
    plays.game_date,
    plays.team,
    event_types.*,
    true as is_whole_batter_game
from {{ ref('int_retrosheet_plays') }} as plays
semi join balls_only
    on plays.game_id = balls_only.game_id and plays.player_id = balls_only.player_id
inner join {{ ref('event_types') }} as event_types on plays.event = event_types.event
where event_types.is_plate_appearance and not event_types.is_in_play and plays.game_type = 'regular'
