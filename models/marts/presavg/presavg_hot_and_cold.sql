{# Below this, one game makes a batter the hottest in the league. #}
{% set min_window_at_bats = 2 * var('presavg_window') | int %}

with games as (

    select * from {{ ref('fit_presavg__games') }}

),

latest as (

    select max(game_date) as as_of_date from games

),

last_games as (

    select
        games.*,
        latest.as_of_date
    from games
    cross join latest
    where
        games.next_ab is null
        and games.game_date > latest.as_of_date - {{ var('presavg_active_days') }}
        and games.season = year(latest.as_of_date)

)

select
    player_id,
    player_name,
    team,
    season,
    as_of_date,
    game_date as last_game_date,
    (rank() over (order by pres_avg - ov_avg desc))::integer as hot_rank,
    pres_avg - ov_avg as heat,
    season_ab::integer as season_ab,
    ov_avg,
    window_avg,
    rec_avg,
    rec_avg_sd,
    pres_avg,
    hit_probability,
    game_hit_probability
from last_games
where
    window_ab >= {{ min_window_at_bats }}
    -- While the window is nearly his whole season, there is nothing to be hot against.
    and game_seq > 1.5 * {{ var('presavg_window') }}
