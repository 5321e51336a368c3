{{ by_season() }}

{% set interval = ['sum(gained_bases)', 'speed_change', 'sum(second_error)', 'sum(third_error)'] %}

with gains as (

    select
        *,
        gained_bases / ab as batter_change,
        -- Relative, so that April has regulars too. In a full season it is a little over 300.
        ab >= max(ab) over (partition by season) / 2 as is_regular
    from {{ ref('mart_speed_iso__gains') }}

)

select
    season,
    model,
    speed_change,
    {{ rate('sum(gained_bases)', 'sum(ab)') }} as iso_change,
    {{ speed_interval(-1, *interval) }} / sum(ab) as iso_change_low,
    {{ speed_interval(1, *interval) }} / sum(ab) as iso_change_high,
    count_if(is_regular)::integer as regulars,
    avg(batter_change) filter (is_regular) as mean_iso_change,
    min(batter_change) filter (is_regular) as min_iso_change,
    max(batter_change) filter (is_regular) as max_iso_change
from gains
group by season, model, speed_change
