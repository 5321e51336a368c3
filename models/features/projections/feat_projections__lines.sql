-- noqa: disable=LT02
{{ by_season() }}

-- The seasons that projections learn from: Lahman's, and loaded ones that are finished and whole.
with lahman_seasons as (

    select
        season,
        count(*) as teams,
        avg(g) as team_games,
        false as is_simulated
    from {{ ref('stg_lahman__teams') }}
    group by season

),

games as (

    select
        season,
        2 * count(*) as team_games
    from {{ ref('int_games') }}
    where has_batter_lines
    group by season

),

seasons as (

    select * from lahman_seasons
    union all
    select
        loaded.season,
        loaded.teams,
        games.team_games / loaded.teams as team_games,
        loaded.is_simulated
    from {{ ref('int_seasons') }} as loaded
    inner join games on loaded.season = games.season
    anti join lahman_seasons on loaded.season = lahman_seasons.season
    where loaded.is_finished and games.team_games >= 0.8 * loaded.team_games

),

parks as (

    select
        stints.player_id,
        stints.season,
        {%- for factor in ['hr_factor', 'hit_factor'] %}
            round(weighted_avg(parks.{{ factor }}, stints.pa), 6)
                as {{ factor }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('int_batting_lines') }} as stints
    inner join {{ ref('feat_projections__parks') }} as parks
        on stints.season = parks.season and stints.team = parks.team
    where stints.is_official and stints.game_type = 'regular' and stints.pa > 0
    group by stints.player_id, stints.season

),

lines as (

    select
        lines.*,
        seasons.teams,
        seasons.team_games,
        seasons.is_simulated,
        coalesce(lines.position = 'P', false) as is_pitcher,
        coalesce(parks.hr_factor, 1) as hr_factor,
        coalesce(parks.hit_factor, 1) as hit_factor
    from {{ ref('int_season_lines') }} as lines
    inner join seasons on lines.season = seasons.season
    left join parks on lines.player_id = parks.player_id and lines.season = parks.season
    where lines.pa > 0

)

select
    player_id,
    season,
    team,
    position,
    is_pitcher,
    teams,
    team_games,
    is_simulated,
    games,
    pa,
    {%- for skill in projection_skills() %}
        {{ skill.events }} as {{ skill.name }}_events,
        {{ skill.chances }} as {{ skill.name }}_chances,
        round({{ league_skill_rate(skill, 'league') }}, 9) as {{ skill.name }}_league,
        if({{ skill.name }}_events is null, null, {{ skill.name }}_chances)
        * {{ skill.name }}_league * {{ skill.park or 1 }}
           as {{ skill.name }}_expected{{ ',' if not loop.last }}
    {%- endfor %}
from lines
window league as (partition by season)
