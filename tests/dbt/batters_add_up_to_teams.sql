with batters as (

    select
        batter_games.season,
        sum(batter_games.ab) as ab,
        sum(batter_games.hr) as hr
    from {{ ref('batter_games') }} as batter_games
    inner join {{ ref('games') }} as games on batter_games.game_id = games.game_id
    where games.has_batter_lines
    group by batter_games.season

),

teams as (

    select
        season,
        sum(ab) as ab,
        sum(hr) as hr
    from {{ ref('team_games') }}
    where source != 'retrosheet_game_logs'
    group by season

)

select coalesce(batters.season, teams.season) as season
from batters
full join teams on batters.season = teams.season
where [batters.ab, batters.hr] is distinct from [teams.ab, teams.hr]
