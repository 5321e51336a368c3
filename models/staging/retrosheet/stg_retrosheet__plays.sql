select plays.* exclude (file_id, document_id)
from {{ source('retrosheet', 'retrosheet_plays') }} as plays
semi join {{ ref('stg_retrosheet__games') }} as games
    on
        plays.game_id = games.game_id
        and plays.file_id = games.file_id
        and plays.document_id = games.document_id
