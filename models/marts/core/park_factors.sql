with factors as (

    select * from {{ ref('int_park_factors') }}

),

parks as (

    select * from {{ ref('int_parks') }}

)

select
    factors.*,
    parks.park_name
from factors
left join parks on factors.park = parks.park
