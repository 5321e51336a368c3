with plays as (

    select * from {{ ref('int_statcast_plays') }}
    where p_throws is not null

)

select
    player_id,
    if(p_throws = 'L', 'against_left', 'against_right') as role,
    min(season) as season,
    min(game_date) as first_date,
    arg_min(stand, (game_date, stand)) as hand
from plays
where stand is not null
group by player_id, p_throws
union all
select
    pitcher_id as player_id,
    'throwing' as role,
    min(season) as season,
    min(game_date) as first_date,
    arg_min(p_throws, (game_date, p_throws)) as hand
from plays
group by pitcher_id
