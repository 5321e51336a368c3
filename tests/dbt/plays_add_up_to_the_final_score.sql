{{ by_season() }}

-- The final score comes from the file's last play, the game log or the schedule.
with scored as (

    select
        game_id,
        {{ total('if(is_home, runs_on_play, 0)') }} as home_score,
        {{ total('if(is_home, 0, runs_on_play)') }} as away_score
    from {{ ref('int_plays') }}
    where is_whole_game
    group by game_id

)

select games.game_id
from {{ ref('int_all_games') }} as games
inner join scored on games.game_id = scored.game_id
where games.home_score != scored.home_score or games.away_score != scored.away_score
