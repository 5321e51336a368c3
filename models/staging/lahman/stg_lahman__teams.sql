select *
from {{ source('lahman', 'lahman_teams') }}
where {{ is_major_league('league') }} and {{ before_as_of('season') }}
