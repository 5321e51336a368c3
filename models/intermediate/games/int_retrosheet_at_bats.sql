{{ by_season() }}

-- Retrosheet's plate appearances under Savant's numbering, in the seasons that both cover.
with plays as (

    select * from {{ ref('stg_retrosheet__plays') }}
    where season in (select events.season from {{ ref('int_statcast_events') }} as events)

)

select
    game_id,
    season,
    play_number,
    -- A runner's out that ends the inning uses up a number too.
    row_number() over (partition by game_id order by play_number) as at_bat_number,
    batter_retro_id,
    pitcher_retro_id,
    event,
    is_plate_appearance
from plays
where is_plate_appearance or outs_before + outs_on_play = 3
