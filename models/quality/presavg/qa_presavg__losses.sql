{{ by_season() }}

{# The season so far is added to Marcel's preseason average, which counts as this many at-bats. #}
{% set marcel_at_bats = 800 %}
{% set predictors = {
    'longball': 'hit_probability',
    'article': 'pres_avg',
    'last_7_games': 'coalesce(avg_7g, ov_avg)',
    'season_average': 'ov_avg',
    'league_average': 'league_avg',
    'marcel': '(season_h + %s * marcel_avg) / (season_ab + %s)' % (marcel_at_bats, marcel_at_bats),
} %}

with backtest as (

    select
        backtest.*,
        coalesce(marcel.h_rate / marcel.ab_rate, backtest.league_avg) as marcel_avg
    from {{ ref('mart_presavg__backtest') }} as backtest
    left join {{ ref('int_marcel') }} as marcel
        on backtest.player_id = marcel.player_id and backtest.season = marcel.season

),

losses as (

    select
        season,
        sample,
        next_ab,
        {%- for model, prediction in predictors.items() %}
            {#- A week at .000 would otherwise lose without bound. #}
            {%- set chance = 'least(greatest(%s, 0.01), 0.99)' % prediction %}
            -next_h * ln({{ chance }}) - (next_ab - next_h) * ln(1 - {{ chance }}) as {{ model }},
        {%- endfor %}
        -ln(if(next_h > 0, game_hit_probability, 1 - game_hit_probability)) as game_loss,
        game_hit_probability - sign(next_h) as game_excess
    from backtest

)

select
    season,
    sample,
    sum(next_ab)::integer as at_bats,
    count(*)::integer as games,
    [
        {%- for model in predictors %}
            {
                'model': '{{ model }}',
                'loss': fsum({{ model }}),
                -- Of that sum, given the at-bats.
                'variance': round(
                    regr_syy({{ model }}, next_ab) * (1 - regr_r2({{ model }}, next_ab)), 3
                )
            }{{ ',' if not loop.last }}
        {%- endfor %}
    ] as losses,
    fsum(game_loss) as game_loss,
    fsum(game_excess) as game_excess
from losses
group by season, sample
