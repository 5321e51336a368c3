with statcast_games as (

    select game_id from {{ ref('games') }}
    where source = 'statcast'

),

states as (

    select
        plays.season,
        plays.outs_before,
        plays.bases_before
    from {{ ref('plays') }} as plays
    -- An event file can stop early in a game that Statcast has all of.
    anti join statcast_games on plays.game_id = statcast_games.game_id
    where plays.is_plate_appearance
    union all
    select
        statcast.season,
        statcast.outs_before,
        statcast.bases_before
    from {{ ref('int_statcast_plays') }} as statcast
    semi join statcast_games on statcast.game_id = statcast_games.game_id
    where statcast.is_plate_appearance

),

counts as (

    select
        season,
        outs_before as outs,
        bases_before as bases,
        count(*) as pa
    from states
    where outs_before is not null and bases_before is not null
    group by all

),

grid as (

    {{ base_out_grid('counts') }}

)

select
    grid.season,
    grid.outs,
    grid.bases,
    grid.label as bases_label,
    coalesce(counts.pa, 0)::integer as pa,
    {{ rate('coalesce(counts.pa, 0)', 'sum(counts.pa) over (partition by grid.season)') }} as share
from grid
left join counts
    on grid.season = counts.season and grid.outs = counts.outs and grid.bases = counts.bases
