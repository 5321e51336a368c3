{{ by_season() }}

with counts as (

    select
        season,
        outs_before as outs,
        bases_before as bases,
        count(*) as pa
    from {{ ref('int_plate_appearances') }}
    where game_type = 'regular' and is_whole_game and outs_before + bases_before is not null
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
