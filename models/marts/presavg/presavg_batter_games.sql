-- A view spares the work database a second copy; it is published as a table like any other.
{{ config(materialized='reused_view') }}
{{ by_season() }}

select
    player_id,
    player_name,
    team,
    season,
    game_id,
    game_date,
    game_seq,
    ab::integer as ab,
    h::integer as h,
    season_ab::integer as season_ab,
    is_pitcher,
    ov_avg,
    window_avg,
    rec_avg,
    rec_avg_sd,
    pres_avg,
    hit_probability,
    neutral_hit_probability,
    game_hit_probability
from {{ ref('fit_presavg__games') }}
