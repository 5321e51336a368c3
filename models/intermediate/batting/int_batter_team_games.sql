-- A batter's line in a game, from the event file if there is one and otherwise from Statcast.
with games as (

    select * from {{ ref('int_games') }}

),

from_retrosheet as (

    select
        plays.charged_player_id as player_id,
        plays.game_id,
        plays.team,
        plays.event,
        plays.is_at_bat,
        event_types.total_bases
    from {{ ref('int_retrosheet_plays') }} as plays
    inner join {{ ref('event_types') }} as event_types on plays.event = event_types.event
    inner join games on plays.game_id = games.game_id
    where plays.is_plate_appearance and games.source = 'retrosheet_events'

),

from_statcast as (

    select
        statcast.player_id,
        statcast.game_id,
        statcast.team,
        statcast.event,
        statcast.is_at_bat,
        statcast.total_bases
    from {{ ref('int_statcast_plays') }} as statcast
    inner join games on statcast.game_id = games.game_id
    where
        statcast.is_plate_appearance
        and statcast.is_whole_batter_game
        and games.source != 'retrosheet_events'

),

plate_appearances as (

    select * from from_retrosheet
    union all
    select * from from_statcast

)

-- By team too: a player traded during a suspended game can bat for both sides.
select
    player_id,
    game_id,
    team,
    {{ batting_line() }}
from plate_appearances
group by player_id, game_id, team
