{{ by_season() }}

with games as (

    select * from {{ ref('int_pitcher_games') }}

),

players as (

    select * from {{ ref('int_players') }}

)

select
    games.* exclude (game_order),  -- noqa: RF02
    players.player_name
from games
left join players on games.player_id = players.player_id
