select
    season,
    league,
    team,
    name,
    g,
    ab,
    h,
    hr,
    r,
    outs_pitched,
    errors,
    double_plays
from {{ source('lahman', 'lahman_teams') }}
where {{ is_major_league('league') }} and {{ before_as_of('season') }}
