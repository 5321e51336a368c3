with played_in as (

    select distinct park from {{ ref('int_all_games') }}
    where park is not null

),

current_names as (

    select distinct
        park,
        park_name
    from {{ ref('home_parks') }}

)

select
    played_in.park,
    coalesce(current_names.park_name, lahman.park_name, played_in.park) as park_name
from played_in
left join current_names on played_in.park = current_names.park
left join {{ ref('stg_lahman__parks') }} as lahman on played_in.park = lahman.park
