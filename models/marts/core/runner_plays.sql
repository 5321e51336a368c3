{{ by_season() }}

select
    game_id,
    game_type,
    season,
    game_date,
    play_number,
    pitcher_id,
    team,
    opponent,
    is_home,
    inning,
    is_bottom,
    outs_before,
    bases_before,
    lead_before,
    event,
    runs_on_play,
    re24,
    win_probability_before,
    leverage,
    wpa
from {{ ref('mart_hr_value__plays') }}
where not is_plate_appearance
