{{ by_season() }}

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
        backtest.season,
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

)

select
    season,
    sample,
    sum(next_ab)::integer as at_bats,
    count(*)::integer as games,
    [
        {% for model in predictors -%}
            {
                'model': '{{ model }}',
                'loss': -fsum(next_h * ln({{ model }}) + (next_ab - next_h) * ln(1 - {{ model }}))
            }{{ ',' if not loop.last }}
        {% endfor %}
    ] as losses,
    -fsum(ln(if(next_h > 0, game_hit_probability, 1 - game_hit_probability))) as game_loss,
    fsum(game_hit_probability - sign(next_h)) as game_excess
from predictions
group by season, sample
