select
    rounds.lahman_id,
    rounds.season,
    rounds.round,
    teams.team,
    teams.league,
    rounds.g,
    rounds.ab,
    rounds.r,
    rounds.h,
    rounds.doubles,
    rounds.triples,
    rounds.hr,
    rounds.rbi,
    rounds.sb,
    rounds.cs,
    rounds.bb,
    rounds.so,
    rounds.ibb,
    rounds.hbp,
    rounds.sh,
    rounds.sf,
    rounds.gidp
from {{ lahman_rows('lahman_postseason_batting', 'season') }} as rounds
inner join {{ ref('stg_lahman__teams') }} as teams
    on rounds.season = teams.season and rounds.lahman_team = teams.lahman_team
