-- Lahman's editions disagree on a few columns of 1911 and 1912, so those are unknown in all.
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
    if(stints.season in (1911, 1912), null, stints.cs) as cs,
    stints.bb,
    if(stints.season in (1911, 1912) and teams.league = 'AL', null, stints.so) as so,
    if(stints.season in (1911, 1912), null, stints.ibb) as ibb,
    stints.hbp,
    stints.sh,
    if(stints.season in (1911, 1912), null, stints.sf) as sf,
    if(stints.season in (1911, 1912), null, stints.gidp) as gidp
from {{ lahman_rows('lahman_batting', 'season') }} as stints
inner join {{ ref('stg_lahman__teams') }} as teams
    on stints.season = teams.season and stints.lahman_team = teams.lahman_team
