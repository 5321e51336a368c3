{{ config(materialized='ephemeral') }}

{% set predictors = {
    'longball': 'hit_probability',
    'article': 'pres_avg',
    'last_7_games': 'coalesce(avg_7g, ov_avg)',
    'season_average': 'ov_avg',
    'league_average': 'league_avg',
    'marcel': '(season_h + marcel_h + 500 * league_avg) / (season_ab + marcel_ab + 500)',
} %}

with predictions as (

    select
        backtest.sample,
        backtest.next_ab,
        backtest.next_h,
        -- A week at .000 would otherwise lose without bound.
        {% for model, prediction in predictors.items() -%}
            least(greatest({{ prediction }}, 0.01), 0.99) as {{ model }},
        {% endfor %}
        backtest.game_hit_probability
    from {{ ref('mart_presavg__backtest') }} as backtest
    inner join {{ ref('feat_presavg__batter_seasons') }} as seasons
        on backtest.batter_season_key = seasons.batter_season_key

),

losses as (

    select
        sample,
        sum(next_ab) as at_bats,
        {% for model in predictors -%}
            -fsum(next_h * ln({{ model }}) + (next_ab - next_h) * ln(1 - {{ model }})) / at_bats
                as {{ model }},
        {% endfor %}
        -favg(ln(if(next_h > 0, game_hit_probability, 1 - game_hit_probability))) as game_log_loss,
        favg(game_hit_probability - sign(next_h)) as game_bias
    from predictions
    group by sample
    having at_bats > 0

),

form as (

    select
        {{ presavg_sample('season') }} as sample,
        game_order,
        weighted_avg(log_loss_saved, at_bats) as form_log_loss_saved,
        weighted_avg(carry_over, at_bats) as form_carry_over
    from {{ ref('presavg_form_effect') }}
    where sample is not null
    group by sample, game_order

),

scores as (

    {% for model in predictors -%}
        select
            '{{ model }}' as model,
            sample,
            'log_loss' as metric,
            {{ model }} as value
        from losses
        union all
    {% endfor %}
    select
        'longball' as model,
        sample,
        metric,
        value
    from losses
    unpivot (value for metric in (at_bats, game_log_loss, game_bias))
    union all
    select
        'longball' as model,
        sample,
        metric || '_' || game_order as metric,
        value
    from form
    unpivot (value for metric in (form_log_loss_saved, form_carry_over))
    union all
    select
        'longball' as model,
        sample,
        'max_decile_error' as metric,
        max(abs(predicted - observed)) as value
    from {{ ref('presavg_calibration') }}
    group by sample

)

select
    model,
    sample,
    metric,
    round(value, 9) as value
from scores
