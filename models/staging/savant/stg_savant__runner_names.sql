-- Not cut at as_of, so that a name is the same in every build.
select
    mlbam_id,
    min(season) as first_season,
    arg_max(player_name, (season, player_name)) as player_name
from {{ source('savant', 'sprint_speeds') }}
group by mlbam_id
