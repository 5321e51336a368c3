{{ config(materialized='ephemeral') }}

-- xHR also scores parks in which no loaded game was played.
select
    park,
    park_name
from {{ ref('parks') }}
union
select
    park,
    park_name
from {{ ref('home_parks') }}
anti join {{ ref('parks') }} using (park)
