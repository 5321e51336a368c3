with qualified as (

    select * from {{ ref('phr_batter_seasons') }}
    where is_qualified

),

marcel as (

    select * from {{ ref('int_marcel') }}

),

pairs as (

    select
        this_year.season,
        unnest(['hr', 'phr', 'xhr', 'neutral_xhr', 'marcel']) as predictor,
        unnest([
            this_year.hr / this_year.pa,
            this_year.phr / this_year.pa,
            this_year.xhr / this_year.pa,
            this_year.neutral_xhr / this_year.pa,
            marcel.hr_rate
        ]) as predicted,
        next_year.hr / next_year.pa as actual
    from qualified as this_year
    inner join qualified as next_year
        on this_year.player_id = next_year.player_id and this_year.season + 1 = next_year.season
    inner join marcel on next_year.player_id = marcel.player_id and next_year.season = marcel.season

)

select
    predictor,
    min(season) as first_season,
    max(season) as last_season,
    count(*)::integer as batters,
    pow(corr(predicted, actual), 2) as r2,
    {{ rmse('predicted - actual') }} as rmse,
    {{ rmse_standard_error('predicted - actual') }} as rmse_standard_error
from pairs
group by predictor
having count(*) >= 30 and var_pop(predicted) > 0 and var_pop(actual) > 0
