-- A season's download also lists all-star, barnstorming and Negro League teams.
with major_league as (

    select distinct
        season,
        unnest([home_team, away_team]) as team
    from {{ ref('stg_retrosheet__game_types') }}
    where game_type <> 'other_league'

)

select
    major_league.team,
    major_league.season,
    teams.league,
    teams.city,
    teams.nickname
from major_league
left join {{ source('retrosheet', 'retrosheet_teams') }} as teams
    on major_league.season = teams.season and major_league.team = teams.team
left join {{ source('files', 'files') }} as files on teams.file_id = files.file_id
qualify row_number() over (
    partition by major_league.season, major_league.team
    order by files.modified_at desc, files.path desc, teams.nickname asc
) = 1
