{{ by_season() }}

with batters as (

    select * from {{ ref('speed_iso_batter_seasons') }}
    where residual is not null

),

fits as (

    select * from {{ unbundle(ref('fit_speed_iso__hits'), 'seasons') }}

),

fit_scores as (

    select * from {{ unbundle(ref('fit_speed_iso__hits'), 'scores') }}

),

-- The baseline: the season's other hits that were fielded within the same 25 feet and 5 degrees.
looked_up as (

    select
        player_id,
        season,
        extra_bases,
        count(*) over place - 1 as others,
        -- The fractions are one more hit, with about the league's mix of outcomes.
        (count(*) over (place_and_outcome) - 1 + [0.75, 0.23, 0.02][extra_bases + 1]) / (others + 1)
            as chance,
        (sum(extra_bases) over place - extra_bases + 0.27) / (others + 1) as predicted_bases
    from {{ ref('feat_speed_iso__hits') }}
    where handling = 'modelled'
    window
        place as (partition by season, floor(coordinate_distance / 25), floor(spray_angle / 5)),
        place_and_outcome as (
            partition by
                season, floor(coordinate_distance / 25), floor(spray_angle / 5), extra_bases
        )

),

{# The floor is that of longball.stats.speed_iso.metrics. #}
{% set loss = '-ln(greatest(chance, 0.001))' %}

hit_scores as (

    select
        season,
        model,
        metric,
        value,
        max(value) filter (metric = 'hits') over fit as sample_size,
        if(metric = 'log_loss', max(value) filter (metric = 'log_loss_error') over fit, null)
            as standard_error
    from fit_scores
    window fit as (partition by season, model)
    qualify metric != 'log_loss_error'
    union all by name
    select
        season,
        'lookup_table' as model,
        'log_loss' as metric,
        avg({{ loss }}) as value,
        count(*) as sample_size,
        {{ mean_standard_error(loss) }} as standard_error
    from looked_up
    group by season

),

residuals as (

    select
        season,
        model,
        ab,
        residual,
        iso between predicted_iso_low and predicted_iso_high as is_in_interval
    from batters
    union all by name
    select
        batters.season,
        'lookup_table' as model,
        batters.ab,
        sum(looked_up.extra_bases - looked_up.predicted_bases) / batters.ab as residual
    from batters
    inner join looked_up
        on batters.player_id = looked_up.player_id and batters.season = looked_up.season
    where batters.model = 'longball'
    group by batters.player_id, batters.season, batters.ab

),

iso_scores as (

    {%- for metric, min_ab, value, error in [
        ('iso_rmse', 1, 'sqrt(weighted_avg(power(residual, 2), ab))', 'null'),
        ('iso_rmse_300_ab', 300, rmse('residual'), rmse_standard_error('residual')),
        ('iso_interval_coverage', 100, 'avg(is_in_interval::integer)',
            mean_standard_error('is_in_interval::integer')),
    ] %}
        select
            season,
            model,
            '{{ metric }}' as metric,
            {{ value }} as value,
            count(*) as sample_size,
            {{ error }} as standard_error
        from residuals
        where ab >= {{ min_ab }}
        group by season, model
        {{ 'union all' if not loop.last }}
    {%- endfor %}

),

season_scores as (

    select * from hit_scores
    union all by name
    select * from iso_scores

)

select
    season_scores.season,
    season_scores.model,
    season_scores.season || ', ' || fits.fitted_on as sample,
    season_scores.metric,
    season_scores.value,
    season_scores.season as first_season,
    season_scores.season as last_season,
    season_scores.sample_size,
    {{ is_unseen_in_tuning('season_scores.season') }} as is_held_out,
    season_scores.standard_error
from season_scores
inner join fits on season_scores.season = fits.season
where season_scores.value is not null
