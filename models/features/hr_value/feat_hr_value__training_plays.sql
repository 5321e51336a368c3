{{ config(materialized='reused_view') }}

-- What an advancement table is learnt from. Statcast cannot tell a steal from the play before it.
select
    season,
    outs,
    bases,
    play,
    outs_after,
    bases_after,
    runs,
    sum(plays)::integer as plays
from {{ ref('int_transitions') }}
where is_from_events
group by all
