select
    stints.lahman_id,
    stints.season,
    stints.stint,
    teams.team,
    teams.league,
    stints.g,
    stints.gs,
    stints.w,
    stints.l,
    stints.sv,
    stints.bf,
    stints.outs,
    stints.h,
    stints.hr,
    stints.bb,
    stints.ibb,
    stints.hbp,
    stints.so,
    stints.r,
    stints.er
from {{ lahman_rows('lahman_pitching', 'season') }} as stints
inner join {{ ref('stg_lahman__teams') }} as teams
    on stints.season = teams.season and stints.lahman_team = teams.lahman_team
