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
    double_plays,
    bpf / 100 as park_factor
from {{ lahman_rows('lahman_teams', 'season') }}
where {{ is_major_league('league') }} and {{ before_as_of('season') }}
