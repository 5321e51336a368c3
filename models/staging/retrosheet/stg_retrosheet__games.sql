select games.*
from {{ source('retrosheet', 'retrosheet_games') }} as games
inner join {{ source('files', 'files') }} as files on games.file_id = files.file_id
qualify row_number() over (
    partition by games.game_id
    order by
        games.is_finished desc,
        games.is_deduced asc,
        files.modified_at desc,
        files.path desc,
        games.document_id asc
) = 1
