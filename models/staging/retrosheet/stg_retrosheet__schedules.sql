-- A season comes whole from one file, since a revision moves games to other dates.
select
    schedules.season,
    schedules.game_date,
    schedules.game_number,
    schedules.home_team,
    schedules.away_team,
    schedules.park,
    schedules.postponement,
    schedules.makeup_date
from {{ source('retrosheet', 'retrosheet_schedules') }} as schedules
inner join {{ source('files', 'files') }} as files on schedules.file_id = files.file_id
qualify rank() over (
    partition by schedules.season
    order by files.modified_at desc, files.path desc, schedules.document_id asc
) = 1
