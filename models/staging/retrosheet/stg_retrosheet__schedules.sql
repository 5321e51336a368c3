-- A season comes whole from one file, since a revision moves games to other dates.
select schedules.* exclude (file_id)
from {{ source('retrosheet', 'retrosheet_schedules') }} as schedules
inner join {{ source('retrosheet', 'files') }} as files on schedules.file_id = files.file_id
qualify rank() over (
    partition by schedules.season
    order by files.modified_at desc, files.path desc
) = 1
