{{ by_season() }}

-- Every row has a forecast, and a chance of at least one cannot exceed the expected count.
select
    season,
    game_id,
    player_id
from {{ ref('batter_matchups') }}
where (
    p_start > 0 and p_start <= 1
    and p_hr >= 0 and p_hr <= p_hit and p_hit < 1
    and p_hit <= expected_hits and p_hr <= expected_hr
    and expected_hits <= expected_total_bases
) is not true
