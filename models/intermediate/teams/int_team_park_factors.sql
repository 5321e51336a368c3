{% set home_games_needed = 150 %}

with teams as (

    select * from {{ ref('int_teams') }}

),

games as (

    select * from {{ ref('int_games') }}

),

parks as (

    select * from {{ ref('int_park_factors') }}

),

lahman as (

    select * from {{ ref('stg_lahman__teams') }}

),

home_parks as (

    select * from {{ ref('home_parks') }}

),

ours as (

    select
        games.home_team as team,
        games.season,
        max(parks.games) as games,
        -- Half of a team's games are away.
        (1 + avg(parks.run_factor)) / 2 as factor
    from games
    inner join parks on games.park = parks.park and games.season = parks.season
    group by games.home_team, games.season

),

published as (

    select
        teams.team,
        teams.season,
        -- It holds for later seasons until the team moves.
        case
            when lahman.season = teams.season or year(home_parks.since) <= lahman.season
                then lahman.park_factor
        end as factor
    from teams
    asof left join lahman on teams.team = lahman.team and teams.season >= lahman.season
    asof left join home_parks
        on teams.team = home_parks.team and make_date(teams.season, 12, 31) >= home_parks.since

)

select
    published.team,
    published.season,
    coalesce(
        if(ours.games >= {{ home_games_needed }}, ours.factor, null),
        published.factor,
        ours.factor,
        1
    ) as park_factor
from published
left join ours on published.team = ours.team and published.season = ours.season
