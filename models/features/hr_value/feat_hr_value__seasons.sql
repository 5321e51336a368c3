-- Each season's league totals, beside what its loaded plays show.
with totals as (

    select * from {{ ref('feat_hr_value__league_totals') }}

),

transitions as (

    select
        *,
        case when event = 'home_run' and runs is not null then plays end as home_runs
    from {{ ref('int_transitions') }}

),

observed as (

    select
        season,
        case
            when bool_and(is_from_events) then 'retrosheet_events'
            when bool_or(is_from_events) then 'both'
            else 'statcast'
        end as observed_source,
        sum(plays) filter (where is_plate_appearance)::integer as observed_pa,
        coalesce(sum(home_runs), 0)::integer as observed_hr,
        {{ rate('sum(home_runs * runs)', 'sum(home_runs)') }} as observed_runs_per_hr,
        {%- for name in ['solo', 'two_run', 'three_run', 'grand_slam'] %}
            {{ rate('sum(home_runs * (runs = %d)::integer)' % loop.index, 'sum(home_runs)') }}
                as {{ name }}_share,
        {%- endfor %}
        case
            when count(*) = count(runs + outs)
                then 27 * {{ rate('sum(plays * runs)', 'sum(plays * (outs_after - outs))') }}
        end as runs_per_nine
    from transitions
    group by season

)

select
    totals.*,
    observed.observed_source,
    observed.observed_pa,
    observed.observed_hr,
    observed.observed_runs_per_hr,
    observed.solo_share,
    observed.two_run_share,
    observed.three_run_share,
    observed.grand_slam_share,
    coalesce(totals.runs_per_nine, observed.runs_per_nine) as observed_runs_per_nine
from totals
left join observed on totals.season = observed.season
