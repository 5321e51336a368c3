{{ config(materialized='ephemeral') }}

with seasons as (

    select
        season,
        bool_or(is_usable) as is_tracked,
        season in (
            select speeds.season from {{ ref('int_sprint_speeds') }} as speeds
        ) as has_speeds,
        season in (
            select fit.season from {{ unbundle(ref('fit_speed_iso__hits'), 'seasons') }} as fit
        ) as is_scored
    from {{ ref('feat_speed_iso__hits') }}
    -- Nothing that could be added would make an earlier season usable.
    where season >= 2015
    group by season

),

gaps as (

    select
        season,
        case
            when not is_tracked then 'Statcast files with launch values and hit coordinates'
            when not has_speeds then 'the sprint speed leaderboard'
            when not is_scored then 'more Statcast games (a fit takes about two weeks of them)'
        end as missing
    from seasons

),

advice as (

    select 'Add ' || missing || ' for ' || string_agg(season, ', ' order by season) || '.' as advice
    from gaps
    where missing is not null
    group by missing

)

select
    case
        when count(*) filter (is_scored) = 0 then 'empty'
        when bool_and(is_scored and has_speeds) then 'ok'
        else 'partial'
    end as status,
    concat_ws(
        ' ',
        'Scored ' || string_agg(season, ', ' order by season) filter (is_scored) || '.',
        (select string_agg(advice.advice, ' ' order by advice.advice) from advice),
        case
            when count(*) = 0 then 'Add Statcast games and sprint speeds, from 2015 on.'
        end
    ) as reason
from seasons
