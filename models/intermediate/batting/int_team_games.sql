{{ by_season() }}

with games as (

    select * from {{ ref('int_games') }}
    where source != 'statcast_partial'

),

logs as (

    select * from {{ ref('int_retrosheet_games') }}

),

team_lines as (

    select
        game_id,
        team,
        sum(ab) as ab,
        sum(hr) as hr
    from {{ ref('int_batter_team_games') }}
    group by game_id, team

),

sides as (

    select
        games.*,
        unnest([games.home_team, games.away_team]) as team,
        unnest([games.away_team, games.home_team]) as opponent,
        unnest([true, false]) as is_home,
        unnest([games.home_score, games.away_score]) as runs,
        unnest([games.away_score, games.home_score]) as runs_allowed,
        unnest([logs.home_ab, logs.away_ab]) as logged_ab,
        unnest([logs.home_hr, logs.away_hr]) as logged_hr
    from games
    left join logs on games.game_id = logs.game_id

)

select
    sides.season,
    sides.game_id,
    sides.game_date,
    sides.game_number,
    sides.team,
    sides.opponent,
    sides.is_home,
    if(sides.has_batter_lines, team_lines.ab, sides.logged_ab)::integer as ab,
    if(sides.has_batter_lines, team_lines.hr, sides.logged_hr)::integer as hr,
    sides.runs::integer as runs,
    sides.runs_allowed::integer as runs_allowed,
    case
        when sides.winner = sides.team then 'W'
        when sides.winner = sides.opponent then 'L'
        when sides.runs is not null then 'T'
    end as result,
    sides.source
from sides
left join team_lines on sides.game_id = team_lines.game_id and sides.team = team_lines.team
