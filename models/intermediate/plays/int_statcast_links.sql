{{ by_season() }}

-- The sources can number a game a little differently, but a batter's turns are nine apart.
select
    at_bats.game_id,
    statcast.season,
    at_bats.play_number,
    statcast.game_pk,
    statcast.at_bat_number
from {{ ref('int_retrosheet_at_bats') }} as at_bats
inner join {{ ref('int_retro_ids') }} as ids on at_bats.batter_retro_id = ids.retro_id
inner join {{ ref('int_statcast_plays') }} as statcast
    on
        at_bats.game_id = statcast.game_id
        and ids.player_id = statcast.player_id
        and abs(at_bats.at_bat_number - statcast.at_bat_number) <= 4
semi join {{ ref('event_types') }} as event_types
    on at_bats.event = event_types.event and event_types.is_plate_appearance
where statcast.is_plate_appearance
qualify row_number() over (
    partition by at_bats.game_id, at_bats.play_number
    order by abs(at_bats.at_bat_number - statcast.at_bat_number), statcast.at_bat_number
) = 1
