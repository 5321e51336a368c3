{{ config(materialized='ephemeral', contract={'enforced': false}) }}

-- xHR also scores parks in which no loaded game was played.
select
    park,
    park_name
from {{ ref('int_parks') }}
union
select
    home_parks.park,
    home_parks.park_name
from {{ ref('home_parks') }} as home_parks
anti join {{ ref('int_parks') }} as parks on home_parks.park = parks.park
