select
    rosters.retro_id,
    rosters.season,
    rosters.team,
    rosters.first_name,
    rosters.last_name,
    rosters.bats,
    rosters.throws,
    rosters.position
from {{ source('retrosheet', 'retrosheet_rosters') }} as rosters
inner join {{ source('files', 'files') }} as files on rosters.file_id = files.file_id
semi join {{ ref('stg_retrosheet__teams') }} as teams
    on rosters.season = teams.season and rosters.team = teams.team
qualify row_number() over (
    partition by rosters.retro_id, rosters.season, rosters.team
    order by
        rosters.is_from_roster desc, files.modified_at desc, files.path desc, rosters.last_name asc
) = 1
