with counts as (

    select
        season,
        outs,
        bases,
        sum(plays)::integer as plays,
        sum(runs_to_end) as runs_to_end
    from {{ ref('int_hr_value__transitions') }}
    where is_full_inning
    group by season, outs, bases

),

grid as (

    select
        seasons.season,
        outs.outs,
        base_states.bases,
        base_states.label
    from (select distinct counts.season from counts) as seasons
    cross join (values (0), (1), (2)) as outs (outs)
    cross join {{ ref('base_states') }} as base_states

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
