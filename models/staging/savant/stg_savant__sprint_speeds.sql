select
    speeds.season,
    speeds.mlbam_id,
    speeds.competitive_runs,
    speeds.sprint_speed
from {{ source('savant', 'sprint_speeds') }} as speeds
inner join {{ source('files', 'files') }} as files on speeds.file_id = files.file_id
where {{ before_as_of('speeds.season') }}
qualify row_number() over (
    partition by speeds.season, speeds.mlbam_id
    order by {{ newest_file_first() }}, speeds.competitive_runs desc, speeds.sprint_speed desc
) = 1
