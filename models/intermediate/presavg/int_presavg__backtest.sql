{{ config(materialized='ephemeral') }}

-- Each row as it was published, beside what the batter did in his next game that season.
select
    *,
    {{ presavg_sample('season') }} as sample
from {{ ref('presavg_fit') }}
where season_ab >= 50 and next_ab is not null and sample is not null
