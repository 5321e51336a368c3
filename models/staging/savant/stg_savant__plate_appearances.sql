with exported as (

    select * from {{ source('savant', 'savant_plate_appearances') }}

),

files as (

    select * from {{ source('files', 'files') }}

),

-- Rank 1 is the newest export, whose rows win where exports overlap.
documents as (

    select
        listed.document,
        row_number() over (order by {{ newest_file_first() }}, listed.document desc) as recency
    from (select distinct exported.file_id, exported.document from exported) as listed
    inner join files on listed.file_id = files.file_id

)

select
    exported.* exclude (file_id, events, inning_topbot)
    rename (hit_distance_sc as hit_distance, outs_when_up as outs_before, bases as bases_before),
    exported.inning_topbot = 'Bot' as is_bottom,
    documents.recency
from exported
inner join documents on exported.document = documents.document
where {{ through_as_of('exported.game_date') }}
