{{ config(materialized='ephemeral') }}

with balls as (

    select
        count(*) as total,
        count(launch_speed) as tracked,
        count_if(is_training) as learnt_from
    from {{ ref('feat_expected__balls') }}

)

select
    case when total = 0 then 'empty' when tracked = 0 then 'partial' else 'ok' end as status,
    case
        when total = 0 then 'No batted balls. Add Statcast exports to statcast/.'
        when tracked = 0
            then
                'No ball has a launch speed and angle, so expected stats rest on batted-ball '
                || 'types. Add Statcast exports from 2015 on.'
        else
            format('Scored {:,} batted balls, {:,} by their type alone.', total, total - tracked)
            || if(learnt_from = 0, ' With no whole game loaded, the reference model is used.', '')
    end as reason
from balls
