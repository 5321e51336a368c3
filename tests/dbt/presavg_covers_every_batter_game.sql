{{ by_season() }}

-- Each season has as many estimates as batter-games, and each probability is one.
with expected as (

    select
        season,
        count(*) as games,
        sum(h) as hits,
        count(season_avg) as averages
    from {{ ref('batter_games') }}
    group by season

),

estimated as (

    select
        season,
        count(*) filter (
            least(hit_probability, game_hit_probability) > 0
            and greatest(hit_probability, game_hit_probability) < 1
        ) as games,
        sum(h) as hits,
        count(*) filter (pres_avg between 0 and 1) as averages
    from {{ ref('presavg_batter_games') }}
    group by season

)

select coalesce(expected.season, estimated.season) as season
from expected
full join estimated on expected.season = estimated.season
where
    (expected.games, expected.hits, expected.averages)
    is distinct from (estimated.games, estimated.hits, estimated.averages)
