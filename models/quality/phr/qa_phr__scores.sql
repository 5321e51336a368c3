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

    select * from {{ ref('qa_phr__balls') }}

),

-- The baseline: how often a barrel, and any other ball, went out before the test season.
barrel_rates as (

    select
        is_barrel,
        weighted_avg(is_home_run::integer, ball_count) as chance
    from balls
    where season < (select max(batters.test_season) from batters)
    group by is_barrel

),

holdout_balls as (

    select
        balls.player_id,
        balls.season,
        balls.is_home_run,
        balls.ball_count,
        unnest(['longball', 'barrels']) as model,
        unnest([balls.holdout_xhr, barrel_rates.chance]) as chance
    from balls
    left join barrel_rates on balls.is_barrel = barrel_rates.is_barrel
    where balls.holdout_xhr is not null

),

training as (

    select
        *,
        regr_intercept(hr / pa, brls_per_pa) over ()
        + regr_slope(hr / pa, brls_per_pa) over () * brls_per_pa as rate_from_barrels
    from batters
    where is_training and phr_fit != 'reference'

),

predictions as (

    select
        player_id,
        season,
        'training' as sample,
        unnest(['article', 'barrels']) as model,
        unnest([phr, rate_from_barrels * pa]) as predicted
    from training
    union all
    select
        player_id,
        season,
        'holdout ' || season as sample,
        'article' as model,
        holdout_phr as predicted
    from batters
    union all
    select
        player_id,
        season,
        'holdout ' || season as sample,
        model,
        sum(chance * ball_count) as predicted
    from holdout_balls
    group by player_id, season, model

),

misses as (

    select
        predictions.*,
        batters.pa,
        batters.hr,
        batters.is_qualified,
        case when batters.is_qualified then batters.hr - predictions.predicted end as miss
    from predictions
    inner join batters
        on predictions.player_id = batters.player_id and predictions.season = batters.season
    where predictions.predicted is not null

),

batter_scores as (

    select
        model,
        sample,
        min(season) as first_season,
        max(season) as last_season,
        count(miss) as sample_size,
        sample_size::double as batters,
        1 - {{ rate('avg(pow(miss / pa, 2))', 'var_pop(hr / pa) filter (is_qualified)') }}
            as r2_rate,
        1 - {{ rate('avg(pow(miss, 2))', 'var_pop(hr) filter (is_qualified)') }} as r2_total,
        {{ rmse('miss') }} as rmse_hr,
        {{ rmse_standard_error('miss') }} as standard_error,
        {{ rate('sum(predicted)', 'sum(hr)') }} - 1 as league_total_error
    from misses
    group by model, sample

),

{% set loss = '-ln(greatest(if(is_home_run, chance, 1 - chance), 1e-15))' %}

ball_scores as (

    select
        model,
        'holdout ' || season as sample,
        season as first_season,
        season as last_season,
        sum(ball_count) as sample_size,
        weighted_avg(pow(is_home_run::integer - chance, 2), ball_count) as brier_per_ball,
        weighted_avg({{ loss }}, ball_count) as log_loss_per_ball,
        {{ standard_error_from_sums(
            'sample_size', 'sum(ball_count * %s)' % loss, 'sum(ball_count * pow(%s, 2))' % loss
        ) }} as standard_error
    from holdout_balls
    where chance is not null
    group by model, season

),

published_totals as (

    select
        'longball' as model,
        'published ' || season as sample,
        season as first_season,
        season as last_season,
        sum(ball_count) as sample_size,
        {{ rate('sum(xhr)', 'sum(ball_count) filter (is_home_run)') }} - 1 as league_total_error
    from balls
    where is_whole_game
    group by season

),

next_season as (

    select
        case predictor when 'phr' then 'article' when 'xhr' then 'longball' else predictor end
            as model,
        'next season' as sample,
        first_season + 1 as first_season,
        last_season + 1 as last_season,
        batters as sample_size,
        batters::double as batters,
        r2 as r2_rate,
        rmse as rmse_rate,
        rmse_standard_error as standard_error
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
    value,
    first_season,
    last_season,
    sample_size,
    sample like 'holdout%' and {{ is_unseen_in_tuning('last_season') }} as is_held_out,
    if(metric in ('rmse_hr', 'rmse_rate', 'log_loss_per_ball'), standard_error, null)
        as standard_error
from scores
unpivot (
    value for metric in (
        batters, r2_rate, r2_total, rmse_hr, rmse_rate, league_total_error, brier_per_ball,
        log_loss_per_ball
    )
)
