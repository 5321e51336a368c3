{{ config(materialized='ephemeral') }}

-- RE24 of each kind of transition: its runs, plus the change in run expectancy.
with transitions as (

    select * from {{ ref('int_transitions') }}

),

-- A few games leave states unseen, and the rest too noisy to value anything by.
expectancy as (

    select * from {{ ref('int_run_expectancy') }}
    qualify count(expected_runs) over (partition by season) = 24

)

select
    transitions.*,
    -- Bracketed, so that a home run with the bases empty is exactly 1.
    transitions.runs + (
        case when transitions.outs_after = 3 then 0 else finish.expected_runs end
        - start.expected_runs
    ) as re24
from transitions
left join expectancy as start
    on
        transitions.season = start.season
        and transitions.outs = start.outs
        and transitions.bases = start.bases
left join expectancy as finish
    on
        transitions.season = finish.season
        and transitions.outs_after = finish.outs
        and transitions.bases_after = finish.bases
