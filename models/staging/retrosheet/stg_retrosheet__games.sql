select
    games.game_id,
    games.season,
    games.game_date,
    games.game_number,
    games.home_team,
    games.away_team,
    games.park,
    games.home_bats_first,
    games.game_type,
    games.scheduled_innings,
    games.is_deduced,
    games.is_finished,
    games.document_id,
    games.file_id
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
