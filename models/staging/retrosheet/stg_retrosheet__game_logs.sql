select logs.* exclude (file_id)
from {{ source('retrosheet', 'retrosheet_game_logs') }} as logs
inner join {{ source('files', 'files') }} as files on logs.file_id = files.file_id
qualify row_number() over (
    partition by logs.game_id
    order by files.modified_at desc, files.path desc, logs.home_ab asc, logs.away_ab asc
) = 1
