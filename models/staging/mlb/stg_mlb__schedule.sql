select
    games.game_pk,
    games.season,
    games.game_date,
    games.game_number,
    games.status,
    {{ team_code('games.home_team_id', 'games.season') }} as home_team,
    {{ team_code('games.away_team_id', 'games.season') }} as away_team
from {{ source('mlb', 'mlb_schedule') }} as games
inner join {{ source('files', 'files') }} as files on games.file_id = files.file_id
qualify row_number() over (partition by games.game_pk order by {{ newest_file_first() }}) = 1
