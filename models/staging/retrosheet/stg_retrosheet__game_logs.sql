select
    logs.game_id,
    logs.season,
    logs.game_date,
    logs.game_number,
    logs.home_team,
    logs.away_team,
    logs.park,
    logs.home_ab,
    logs.away_ab,
    logs.home_hr,
    logs.away_hr,
    logs.home_runs_scored,
    logs.away_runs_scored
from {{ source('retrosheet', 'retrosheet_game_logs') }} as logs
inner join {{ source('files', 'files') }} as files on logs.file_id = files.file_id
qualify row_number() over (
    partition by logs.game_id
    order by files.modified_at desc, files.path desc, logs.home_ab asc, logs.away_ab asc
) = 1
