{{ by_season() }}

with batters as (

    select
        player_id,
        season,
        team,
        -- Lahman's own count has no interference in it.
        if(source = 'lahman', pa, {{ turns_without_interference() }}) as pa,
        hr
    from {{ ref('int_season_lines') }}
    where pa > 0

),

players as (

    select * from {{ ref('int_players') }}

),

seasons as (

    select * from {{ ref('hr_value_seasons') }}

)

select
    batters.*,
    players.player_name,
    batters.hr * seasons.article_chain_value as article_runs,
    batters.hr * seasons.exact_chain_value as exact_runs,
    batters.hr * seasons.realistic_chain_value as realistic_runs
from batters
left join players on batters.player_id = players.player_id
left join seasons on batters.season = seasons.season
