with play_values as (

    select * from {{ ref('int_transition_values') }}
    -- Statcast has a runner's play only when it ends a turn at bat, which is no fair sample.
    where re24 is not null and (is_plate_appearance or is_from_events)

),

events as (

    select
        season,
        event,
        sum(plays)::integer as plays,
        sum(plays * re24) as re24,
        event in (
            select outs.event from {{ ref('event_types') }} as outs
            where outs.is_out
        ) as is_out
    from play_values
    group by season, event

)

select
    season,
    event,
    plays,
    re24 / plays as re24_value,
    re24_value
    - sum(re24) filter (where is_out) over seasons / sum(plays) filter (where is_out) over seasons
        as runs_above_out
from events
window seasons as (partition by season)
