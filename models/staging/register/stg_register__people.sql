select
    people.key_person,
    people.mlbam_id,
    people.retro_id,
    people.bbref_id,
    people.fangraphs_id,
    people.first_name,
    people.last_name,
    people.suffix,
    people.birth_date,
    people.mlb_played_last
from {{ source('register', 'register_people') }} as people
inner join {{ source('files', 'files') }} as files on people.file_id = files.file_id
-- By the ids that we join on: the register merges people, which retires their own keys.
qualify
    row_number() over (partition by people.key_person order by {{ newest_file_first() }}) = 1
    and (
        people.mlbam_id is null
        or row_number() over (
            partition by people.mlbam_id order by {{ newest_file_first() }}, people.key_person
        ) = 1
    )
