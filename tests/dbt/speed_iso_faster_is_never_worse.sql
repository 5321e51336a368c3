select
    player_id,
    season,
    speed_change
from {{ ref('speed_iso_curves') }}
where model = 'longball'
qualify
    predicted_iso < lag(predicted_iso) over (partition by player_id, season order by speed_change)
    or not iso_change between iso_change_low - 1e-12 and iso_change_high + 1e-12
