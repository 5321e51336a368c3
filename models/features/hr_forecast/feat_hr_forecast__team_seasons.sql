-- Finished seasons, for records and priors: Lahman's, and the user's where Lahman has none.
with seasons as (

    select * from {{ ref('int_seasons') }}

),

-- A league of other teams, such as the simulated one, has a history of its own.
lahman as (

    select
        season,
        team,
        g as games,
        ab,
        hr
    from {{ ref('stg_lahman__teams') }}
    where (select bool_or(seasons.is_major_league) from seasons)

),

loaded as (

    select
        team_games.season,
        team_games.team,
        count(*) as games,
        sum(team_games.ab) as ab,
        sum(team_games.hr) as hr
    from {{ ref('int_team_games') }} as team_games
    inner join seasons on team_games.season = seasons.season
    where seasons.is_finished and seasons.season not in (select lahman.season from lahman)
    group by team_games.season, team_games.team

)

select
    *,
    true as is_from_lahman
from lahman
union all
select
    *,
    false as is_from_lahman
from loaded
