with seasons as (

    select * from {{ ref('feat_hr_value__seasons') }}

),

chains as (

    select * from {{ unbundle(ref('fit_hr_value__chains'), 'seasons') }}

),

home_runs as (

    select * from {{ ref('linear_weights') }}
    where event = 'home_run'

)

select
    seasons.season,
    seasons.source as totals_source,
    seasons.pa,
    seasons.hr,
    seasons.obp,
    chains.article_chain_value - 1 as article_expected_runners,
    chains.article_chain_value,
    chains.exact_chain_value,
    chains.realistic_chain_value,
    seasons.observed_runs_per_hr,
    home_runs.re24_value,
    seasons.solo_share,
    seasons.two_run_share,
    seasons.three_run_share,
    seasons.grand_slam_share,
    seasons.observed_source,
    seasons.observed_pa,
    seasons.observed_hr,
    chains.exact_runs_per_nine,
    chains.realistic_runs_per_nine,
    seasons.observed_runs_per_nine
from seasons
left join chains on seasons.season = chains.season
left join home_runs on seasons.season = home_runs.season
