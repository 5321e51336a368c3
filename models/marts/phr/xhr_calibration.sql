{{ by_season() }}

with chances as (

    select
        season,
        game_pk,
        at_bat_number,
        is_home_run,
        unnest(['published', 'holdout']) as fit,
        unnest([xhr, holdout_xhr]) as chance
    from {{ ref('xhr_batted_balls') }}
    where is_whole_batter_game

),

-- Nine balls in ten have next to no chance, and would fill nine of the deciles.
binned as (

    select
        *,
        0 as decile
    from chances
    where chance < 0.01
    union all
    select
        *,
        ntile(10) over (partition by season, fit order by chance, game_pk, at_bat_number) as decile
    from chances
    where chance >= 0.01

)

select
    season,
    fit,
    decile::integer as decile,
    count(*)::integer as bbe,
    min(chance) as lowest_chance,
    max(chance) as highest_chance,
    sum(chance) as xhr,
    count_if(is_home_run)::integer as hr,
    avg(chance) as expected_rate,
    avg(is_home_run::integer) as observed_rate
from binned
group by season, fit, decile
