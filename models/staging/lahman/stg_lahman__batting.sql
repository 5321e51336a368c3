select
    stints.lahman_id,
    stints.season,
    stints.stint,
    teams.team,
    teams.league,
    stints.g,
    stints.ab,
    stints.r,
    stints.h,
    stints.doubles,
    stints.triples,
    stints.hr,
    stints.rbi,
    stints.sb,
    stints.cs,
    stints.bb,
    stints.so,
    stints.ibb,
    stints.hbp,
    stints.sh,
    stints.sf,
    stints.gidp
from {{ lahman_rows('lahman_batting', 'season') }} as stints
inner join {{ ref('stg_lahman__teams') }} as teams
    on stints.season = teams.season and stints.lahman_team = teams.lahman_team
