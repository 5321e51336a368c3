select
    plays.game_id,
    plays.play_number,
    games.season,
    games.game_date,
    plays.batter_retro_id,
    plays.charged_retro_id,
    plays.pitcher_retro_id,
    plays.inning,
    plays.is_bottom,
    plays.batting_team,
    plays.event,
    plays.event_code,
    plays.is_plate_appearance,
    plays.is_at_bat,
    plays.outs_before,
    plays.bases_before,
    plays.outs_on_play,
    plays.bases_after,
    plays.runs_on_play
from {{ source('retrosheet', 'retrosheet_plays') }} as plays
inner join {{ ref('stg_retrosheet__games') }} as games
    on
        plays.game_id = games.game_id
        and plays.file_id = games.file_id
        and plays.document_id = games.document_id
