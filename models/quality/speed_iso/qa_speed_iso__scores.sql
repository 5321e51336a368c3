{{ config(materialized='ephemeral') }}

with batters as (

    select * from {{ ref('speed_iso_batter_seasons') }}

),

iso_scores as (

    select
        season,
        model,
        sqrt(weighted_avg(power(residual, 2), ab)) as iso_rmse,
        sqrt(avg(power(residual, 2)) filter (ab >= 300)) as iso_rmse_300_ab,
        avg((iso between predicted_iso_low and predicted_iso_high)::integer)
        filter (ab >= 100) as iso_interval_coverage
    from batters
    where residual is not null
    group by season, model

),

season_scores as (

    select
        season,
        model,
        metric,
        value
    from {{ unbundle(ref('fit_speed_iso__hits'), 'scores') }}
    union all by name
    select * from iso_scores
    unpivot (value for metric in (iso_rmse, iso_rmse_300_ab, iso_interval_coverage))

),

-- A line through the origin, weighted by hits, with a standard error robust to those weights.
changers as (

    select
        *,
        weight * expected_change as weighted_change,
        sum(weighted_change * observed_change) over ()
        / nullif(sum(weighted_change * expected_change) over (), 0) as slope
    from {{ ref('speed_iso_changes') }}

),

changer_scores as (

    select
        count(*)::double as batter_pairs,
        any_value(slope) as observed_over_expected,
        sqrt(sum(power(weighted_change * (observed_change - slope * expected_change), 2)))
        / sum(weighted_change * expected_change) as observed_over_expected_error
    from changers
    where slope is not null
    having count(*) >= 30

)

select
    season_scores.model,
    season_scores.season || ', ' || seasons.fitted_on as sample,
    season_scores.metric,
    season_scores.value
from season_scores
inner join {{ unbundle(ref('fit_speed_iso__hits'), 'seasons') }} as seasons
    on season_scores.season = seasons.season
where season_scores.value is not null
union all
select
    'longball' as model,
    'changes between seasons' as sample,
    metric,
    value
from changer_scores
unpivot (value for metric in (batter_pairs, observed_over_expected, observed_over_expected_error))
