{# Below this, one game makes a batter the hottest in the league. #}
{% set min_window_at_bats = 2 * var('presavg_window') | int %}

with games as (

    select * from {{ ref('fit_presavg__games') }}
    where season = (select max(loaded.season) from {{ ref('int_batter_seasons') }} as loaded)

),

matchups as (

    select * from {{ ref('batter_matchups') }}
    where not is_played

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

),

-- Where the next game is known, its pitchers and park replace the guess at them.
next_games as (

    select
        last_games.*,
        matchups.game_date as next_game_date,
        matchups.opponent as next_opponent,
        matchups.p_start,
        matchups.p_hit,
        matchups.p_hr,
        last_games.neutral_hit_probability * matchups.hit_pitcher_factor
        * matchups.hit_platoon_factor * matchups.hit_park_factor as per_at_bat,
        ln(1 - last_games.game_hit_probability) / ln(1 - last_games.hit_probability) as at_bats
    from last_games
    left join matchups
        on last_games.player_id = matchups.player_id and last_games.season = matchups.season
    qualify row_number() over (
        partition by last_games.player_id order by matchups.game_date, matchups.game_id
    ) = 1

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
    coalesce(per_at_bat, hit_probability) as hit_probability,
    coalesce(1 - power(1 - per_at_bat, at_bats), game_hit_probability) as game_hit_probability,
    next_game_date,
    next_opponent,
    p_start,
    p_hit,
    p_hr
from next_games
where
    window_ab >= {{ min_window_at_bats }}
    -- While the window is nearly his whole season, there is nothing to be hot against.
    and game_seq > 1.5 * {{ var('presavg_window') }}
