{{ by_season() }}

with lines as (

    select * from {{ ref('int_batting_lines') }}
    where is_shown and game_type = 'postseason'

),

players as (

    select * from {{ ref('int_players') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

weights as (

    select * from {{ ref('woba_weights') }}

),

totals as (

    select
        player_id,
        season,
        source,
        arg_max(team, (team_order, team)) as team,
        bool_and(is_complete) as is_complete,
        {{ totals(['games'] + batting_counts()) }}
    from lines
    group by player_id, season, source
    having max(greatest(pa, r, sb, cs)) > 0

)

select
    totals.*,
    players.player_name,
    teams.team_name,
    {{ slash_line('totals') }},
    {{ woba('totals', 'weights') }} as woba
from totals
left join players on totals.player_id = players.player_id
left join teams on totals.team = teams.team and totals.season = teams.season
left join weights on totals.season = weights.season
