with listed as (

    select park from {{ ref('int_all_games') }}
    union
    select park from {{ ref('int_unplayed_games') }}

),

current_names as (

    select distinct
        park,
        park_name
    from {{ ref('home_parks') }}

),

-- A new park or a neutral site may have a name only in MLB's schedule.
venues as (

    select
        park,
        arg_max(park_name, (game_date, game_pk)) as park_name
    from {{ ref('stg_mlb__schedule') }}
    group by park

)

select
    listed.park,
    coalesce(current_names.park_name, lahman.park_name, venues.park_name, listed.park) as park_name
from listed
left join current_names on listed.park = current_names.park
left join {{ ref('stg_lahman__parks') }} as lahman on listed.park = lahman.park
left join venues on listed.park = venues.park
where listed.park is not null
