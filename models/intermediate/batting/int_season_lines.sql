{{ by_season(int_positions='to_date') }}

with lines as (

    select * from {{ ref('int_batting_lines') }}
    where is_official and game_type = 'regular'

),

players as (

    select * from {{ ref('int_players') }}

),

positions as (

    select * from {{ ref('int_positions') }}

),

seasons as (

    select
        player_id,
        season,
        source,
        arg_max(team, (team_order, team)) as team,
        bool_and(is_complete) as is_complete,
        {{ totals(['games'] + batting_counts()) }}
    from lines
    group by player_id, season, source

)

select
    seasons.*,
    {{ age_in('seasons.season', 'players.birth_date') }} as age,
    positions.position
from seasons
left join players on seasons.player_id = players.player_id
asof left join positions
    on seasons.player_id = positions.player_id and seasons.season >= positions.season
