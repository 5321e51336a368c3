{{ by_season() }}

select
    games.game_id,
    games.season,
    games.game_date,
    games.game_type,
    if(lineups.is_home, games.home_team, games.away_team) as team,
    lineups.is_home,
    lineups.lineup_slot::integer as lineup_slot,
    lineups.position::integer as position,
    lineups.retro_id
from {{ source('retrosheet', 'retrosheet_lineups') }} as lineups
{{ join_chosen_copy('lineups') }}
