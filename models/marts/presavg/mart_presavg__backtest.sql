{{ config(materialized='ephemeral', contract={'enforced': false}) }}

-- Each row as it was published, beside what the batter did in his next game that season.
select
    batter_season_key,
    game_seq,
    season_ab,
    season_h,
    avg_7g,
    ov_avg,
    pres_avg,
    league_avg,
    hit_probability,
    game_hit_probability,
    next_ab,
    next_h,
    {{ presavg_sample('season') }} as sample
from {{ ref('fit_presavg__games') }}
where season_ab >= 50 and next_ab is not null and sample is not null
