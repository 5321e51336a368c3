{{ by_season() }}

select
    plays.game_id,
    plays.game_type,
    plays.season,
    plays.game_date,
    plays.pa_number,
    plays.play_number,
    coalesce(plays.game_pk, links.game_pk) as game_pk,
    coalesce(plays.at_bat_number, links.at_bat_number)::integer as at_bat_number,
    plays.player_id,
    plays.pitcher_id,
    plays.team,
    plays.opponent,
    plays.is_home,
    plays.stand,
    plays.p_throws,
    plays.lineup_slot,
    plays.inning,
    plays.is_bottom,
    plays.outs_before,
    plays.bases_before,
    plays.lead_before,
    plays.event,
    plays.runs_on_play,
    plays.rbi,
    plays.is_inferred,
    plays.re24,
    plays.win_probability_before,
    plays.leverage,
    plays.wpa
from {{ ref('mart_hr_value__plays') }} as plays
left join {{ ref('int_statcast_links') }} as links
    on plays.game_id = links.game_id and plays.play_number = links.play_number
where plays.is_plate_appearance
