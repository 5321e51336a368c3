-- A join that lost or doubled a row would change every rate without a sign.
with counts as (

    select
        (select count(*) from {{ ref('int_statcast_events') }}) as exported,
        (select count(*) from {{ ref('int_statcast_plays') }}) as kept

)

select * from counts
where exported != kept
