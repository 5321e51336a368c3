{{ by_season() }}

{% set interval = ['gained_bases', 'speed_change', 'second_error', 'third_error'] %}

select
    player_id,
    player_name,
    team,
    season,
    model,
    speed_change,
    sprint_speed + speed_change as sprint_speed,
    ab,
    iso,
    -- The floor is for a batter with no sprint speed, whose curve hangs from his true ISO.
    greatest(predicted_iso + gained_bases / ab, 0) as predicted_iso,
    gained_bases / ab as iso_change,
    {{ speed_interval(-1, *interval) }} / ab as iso_change_low,
    {{ speed_interval(1, *interval) }} / ab as iso_change_high
from {{ ref('mart_speed_iso__gains') }}
