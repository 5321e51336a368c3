with qualified as (

    select * from {{ ref('phr_batter_seasons') }}
    where is_qualified

),

history as (

    select
        *,
        {{ rate('sum(hr) over by_season', 'sum(pa) over by_season') }} as league_rate
    from {{ ref('batter_seasons') }}
    window by_season as (partition by season)

),

-- Marcel: the last three seasons weighted 5, 4 and 3, with 1,200 PA of an average batter.
weighted as (

    select
        qualified.player_id,
        qualified.season,
        5 - (qualified.season - history.season) as weight,
        history.pa,
        history.hr,
        history.league_rate,
        history.age + (qualified.season - history.season) + 1 as next_age
    from qualified
    inner join history
        on
            qualified.player_id = history.player_id
            and qualified.season - history.season between 0 and 2

),

marcel as (

    select
        player_id,
        season,
        sum(weight * pa * league_rate) / sum(weight * pa) as average_rate,
        coalesce(29 - max(next_age), 0) as years_to_peak,
        (sum(weight * hr) + 1200 * average_rate) / (sum(weight * pa) + 1200)
        * (1 + years_to_peak * if(years_to_peak > 0, 0.006, 0.003)) as rate
    from weighted
    group by player_id, season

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
            marcel.rate
        ]) as predicted,
        next_year.hr / next_year.pa as actual
    from qualified as this_year
    inner join qualified as next_year
        on this_year.player_id = next_year.player_id and this_year.season + 1 = next_year.season
    inner join marcel on this_year.player_id = marcel.player_id and this_year.season = marcel.season

)

select
    predictor,
    min(season) as first_season,
    max(season) as last_season,
    count(*)::integer as batters,
    pow(corr(predicted, actual), 2) as r2,
    sqrt(avg(pow(predicted - actual, 2))) as rmse
from pairs
group by predictor
having count(*) >= 30 and var_pop(predicted) > 0 and var_pop(actual) > 0
