select
    lahman_id,
    season,
    stint,
    team,
    league,
    g,
    ab,
    r,
    h,
    doubles,
    triples,
    hr,
    sb,
    cs,
    bb,
    so,
    ibb,
    hbp,
    sh,
    sf,
    gidp
from {{ source('lahman', 'lahman_batting') }}
where {{ is_major_league('league') }} and {{ before_as_of('season') }}
