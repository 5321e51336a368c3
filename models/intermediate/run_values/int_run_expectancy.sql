with counts as (

    select
        season,
        outs,
        bases,
        sum(plays)::integer as plays,
        sum(runs_to_end) as runs_to_end
    from {{ ref('int_transitions') }}
    where is_full_inning
    group by season, outs, bases

),

grid as (

    {{ base_out_grid('counts') }}

)

select
    grid.season,
    grid.outs,
    grid.bases,
    grid.label as bases_label,
    coalesce(counts.plays, 0) as plays,
    {{ rate('counts.runs_to_end', 'counts.plays') }} as expected_runs
from grid
left join counts
    on grid.season = counts.season and grid.outs = counts.outs and grid.bases = counts.bases
