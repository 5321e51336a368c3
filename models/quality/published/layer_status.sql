with held_back as (

    select string_agg(source, '|' order by source) as sources
    from {{ ref('stg_files__held_back') }}

),

layers as (

    select * from {{ ref('qa_layers__statuses') }}

)

select
    layers.layer,
    layers.status,
    -- Advice to add a kind of file is wrong when the folder has it and as_of leaves it out.
    coalesce(
        ltrim(regexp_replace(
            layers.reason,
            '( ?[Aa]dd [^.]*(' || held_back.sources || ')[^.]*\.)+',
            ' as_of leaves out some files that it could use.'
        )),
        layers.reason
    ) as reason
from layers
cross join held_back
