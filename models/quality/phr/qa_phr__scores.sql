{{ config(materialized='ephemeral') }}

with batters as (

    select
        batters.*,
        predictions.phr,
        predictions.holdout_phr,
        predictions.phr_fit
    from {{ ref('feat_phr__batters') }} as batters
    inner join {{ unbundle(ref('fit_phr__regression'), 'batters') }} as predictions
        on batters.player_id = predictions.player_id and batters.season = predictions.season

),

balls as (

    select * from {{ ref('xhr_batted_balls') }}
    where is_whole_batter_game

),

expected as (

    select
        player_id,
        season,
        sum(holdout_xhr) as holdout_xhr
    from balls
    where holdout_xhr is not null
    group by player_id, season

),

predictions as (

    select
        'article' as model,
        'training' as sample,
        *,
        phr as predicted
    from batters
    where is_training and phr_fit != 'reference'
    union all by name
    select
        unnest(['article', 'longball']) as model,
        'holdout ' || batters.season as sample,
        batters.*,
        unnest([batters.holdout_phr, expected.holdout_xhr]) as predicted
    from batters
    left join expected
        on batters.player_id = expected.player_id and batters.season = expected.season
    where batters.is_test

),

batter_scores as (

    select
        model,
        sample,
        count(*) filter (is_qualified)::double as batters,
        {%- for metric, unit in [('r2_rate', 'pa'), ('r2_total', '1')] %}
            1 - {{ rate(
                'avg(pow((hr - predicted) / %s, 2)) filter (is_qualified)' % unit,
                'var_pop(hr / %s) filter (is_qualified)' % unit
            ) }} as {{ metric }},
        {%- endfor %}
        sqrt(avg(pow(hr - predicted, 2)) filter (is_qualified)) as rmse_hr,
        {{ rate('sum(predicted)', 'sum(hr)') }} - 1 as league_total_error
    from predictions
    where predicted is not null
    group by model, sample

),

ball_scores as (

    select
        'longball' as model,
        'holdout ' || season as sample,
        avg(pow(is_home_run::integer - holdout_xhr, 2)) as brier_per_ball,
        -avg(ln(greatest(if(is_home_run, holdout_xhr, 1 - holdout_xhr), 1e-15)))
            as log_loss_per_ball
    from balls
    where holdout_xhr is not null
    group by season

),

published_totals as (

    select
        'longball' as model,
        'published ' || season as sample,
        {{ rate('sum(xhr)', 'count_if(is_home_run)') }} - 1 as league_total_error
    from balls
    where is_whole_game
    group by season

),

next_season as (

    select
        case predictor when 'phr' then 'article' when 'xhr' then 'longball' else predictor end
            as model,
        'next season' as sample,
        batters::double as batters,
        r2 as r2_rate,
        rmse as rmse_rate
    from {{ ref('phr_next_season') }}

),

scores as (

    select * from batter_scores
    union all by name
    select * from ball_scores
    union all by name
    select * from published_totals
    union all by name
    select * from next_season

)

select
    model,
    sample,
    metric,
    value
from scores
unpivot (value for metric in (columns(* exclude (model, sample))))
