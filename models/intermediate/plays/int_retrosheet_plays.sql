with plays as (

    select * from {{ ref('stg_retrosheet__plays') }}
    where game_type = 'regular' and {{ through_as_of('game_date') }}

),

ids as (

    select * from {{ ref('int_retro_ids') }}

)

select
    plays.game_id,
    plays.play_number::integer as play_number,
    plays.season::integer as season,
    plays.game_date,
    coalesce(batters.player_id, plays.batter_retro_id) as player_id,
    coalesce(charged.player_id, plays.charged_retro_id) as charged_player_id,
    coalesce(pitchers.player_id, plays.pitcher_retro_id) as pitcher_id,
    plays.batting_team as team,
    plays.inning::integer as inning,
    plays.is_bottom,
    plays.event,
    plays.event_code::integer as event_code,
    plays.is_plate_appearance,
    plays.is_at_bat,
    plays.outs_before::integer as outs_before,
    plays.bases_before::integer as bases_before,
    plays.outs_on_play::integer as outs_on_play,
    plays.bases_after::integer as bases_after,
    plays.runs_on_play::integer as runs_on_play
from plays
left join ids as batters on plays.batter_retro_id = batters.retro_id
left join ids as charged on plays.charged_retro_id = charged.retro_id
left join ids as pitchers on plays.pitcher_retro_id = pitchers.retro_id
