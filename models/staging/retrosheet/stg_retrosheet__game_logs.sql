select
    logs.* exclude (file_id, game_type, home_league, away_league),
    game_types.game_type
from {{ source('retrosheet', 'retrosheet_game_logs') }} as logs
inner join {{ source('files', 'files') }} as files on logs.file_id = files.file_id
inner join {{ ref('stg_retrosheet__game_types') }} as game_types
    on logs.game_id = game_types.game_id
where game_types.game_type <> 'other_league'
qualify row_number() over (
    partition by logs.game_id
    order by files.modified_at desc, files.path desc, logs.home_ab asc, logs.away_ab asc
) = 1
