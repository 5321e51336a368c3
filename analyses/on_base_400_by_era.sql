-- How many batters a season reach base four times in ten? To qualify takes 3.1 PA a team game.
with season_lengths as (

    select
        season,
        avg(games) as games
    from {{ ref('team_seasons') }}
    group by season

)

select
    10 * (batters.season // 10) as decade,
    count_if(batters.obp >= 0.4) / count(distinct batters.season) as batters_a_season,
    avg((batters.obp >= 0.4)::integer) as share_of_qualifiers
from {{ ref('batter_seasons') }} as batters
inner join season_lengths on batters.season = season_lengths.season
where batters.is_complete and batters.pa >= 3.1 * season_lengths.games
group by all
order by decade
