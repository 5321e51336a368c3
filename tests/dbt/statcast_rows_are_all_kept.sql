{{ by_season() }}

-- A join that lost or doubled a row would change every rate without a sign.
with rows_by_side as (

    select
        season,
        1 as change
    from {{ ref('int_statcast_events') }}
    where event not in ('no_play', 'unknown')
    union all
    select
        season,
        -1 as change
    from {{ ref('int_statcast_plays') }}
    where not is_inferred

)

select season from rows_by_side
group by season
having sum(change) != 0
