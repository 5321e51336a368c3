{{ by_season() }}

with games as (

    select * from {{ ref('int_team_games') }}

),

lahman as (

    select * from {{ ref('stg_lahman__teams') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

seasons as (

    select * from {{ ref('int_seasons') }}

),

loaded as (

    select
        team,
        season,
        count(*)::integer as games,
        {{ total("(result = 'W')::integer") }} as wins,
        {{ total("(result = 'L')::integer") }} as losses,
        {{ totals(['runs', 'runs_allowed', 'ab', 'hr']) }}
    from games
    group by team, season

),

official as (

    select
        team,
        season,
        g as games,
        wins,
        losses,
        r as runs,
        runs_allowed,
        ab,
        hr
    from lahman

),

lines as (

    -- What the games cannot tell of a complete season, Lahman can.
    select
        loaded.team,
        loaded.season,
        loaded.games,
        {%- for column in ['wins', 'losses', 'runs', 'runs_allowed', 'ab', 'hr'] %}
            coalesce(
                loaded.{{ column }}, if(loaded.games >= official.games, official.{{ column }}, null)
            ) as {{ column }},
        {%- endfor %}
        'games' as source,
        coalesce(
            loaded.games >= official.games, seasons.is_finished or seasons.is_fully_loaded
        ) as is_complete
    from loaded
    left join official on loaded.team = official.team and loaded.season = official.season
    left join seasons on loaded.season = seasons.season
    union all
    select
        official.*,
        'lahman' as source,
        true as is_complete
    from official
    anti join loaded on official.season = loaded.season

)

select
    lines.*,
    teams.team_name,
    teams.abbreviation,
    teams.franchise_id,
    teams.league
from lines
left join teams on lines.team = teams.team and lines.season = teams.season
