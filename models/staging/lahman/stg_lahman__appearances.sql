select
    appearances.lahman_id,
    appearances.season,
    teams.team,
    teams.league,
    appearances.g,
    appearances.gs,
    appearances.g_p,
    appearances.g_c,
    appearances.g_1b,
    appearances.g_2b,
    appearances.g_3b,
    appearances.g_ss,
    appearances.g_lf,
    appearances.g_cf,
    appearances.g_rf,
    appearances.g_of,
    appearances.g_dh
from {{ lahman_rows('lahman_appearances', 'season') }} as appearances
inner join {{ ref('stg_lahman__teams') }} as teams
    on appearances.season = teams.season and appearances.lahman_team = teams.lahman_team
