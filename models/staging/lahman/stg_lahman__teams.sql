select
    season,
    league,
    team,
    lahman_team,
    bbref_team,
    franchise_id,
    name,
    division,
    park_name,
    wins,
    losses,
    runs_allowed,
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
