{{ by_season() }}

-- The batter-games in which the batter also pitched.
with appearances as (

    -- Nearly anyone who pitches long enough to bat has begun an inning.
    select
        pitcher_id,
        game_id
    from {{ ref('int_retrosheet_plays') }}
    where outs_before = 0
    union all
    select
        pitcher_id,
        game_id
    from {{ ref('int_statcast_plays') }}

)

select
    games.season,
    games.player_id,
    games.game_id
from {{ ref('int_batter_games') }} as games
semi join appearances
    on games.player_id = appearances.pitcher_id and games.game_id = appearances.game_id
