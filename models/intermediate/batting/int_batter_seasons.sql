{{ by_season() }}

with lines as (

    select * from {{ ref('int_batting_lines') }}
    where source = 'games' and game_type = 'regular' and pa > 0

),

players as (

    select * from {{ ref('int_players') }}

),

totals as (

    select
        player_id,
        season,
        arg_max(team, (team_order, team)) as team,
        {{ totals(['games'] + batting_counts(with_runners=false)) }}
    from lines
    group by player_id, season

)

select
    totals.*,
    players.player_name,
    {{ age_in('totals.season', 'players.birth_date') }} as age,
    speeds.sprint_speed
from totals
left join players on totals.player_id = players.player_id
left join {{ ref('int_sprint_speeds') }} as speeds
    on totals.player_id = speeds.player_id and totals.season = speeds.season
