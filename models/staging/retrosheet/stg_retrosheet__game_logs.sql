select
    logs.game_id,
    logs.season,
    logs.game_date,
    logs.game_number,
    logs.home_team,
    logs.away_team,
    logs.park,
    logs.outs,
    logs.completion,
    logs.forfeit,
    {% for column in [
        'score', 'ab', 'h', 'hr', 'bb', 'ibb', 'hbp', 'so', 'sf', 'sh', 'interference',
        'starter_retro_id',
    ] %}
        logs.home_{{ column }},
        logs.away_{{ column }},
    {% endfor %}
    game_types.game_type
from {{ source('retrosheet', 'retrosheet_game_logs') }} as logs
inner join {{ source('files', 'files') }} as files on logs.file_id = files.file_id
inner join {{ ref('stg_retrosheet__game_types') }} as game_types
    on logs.game_id = game_types.game_id
where game_types.game_type <> 'other_league'
qualify row_number() over (
    partition by logs.game_id
    order by files.modified_at desc, files.path desc, logs.home_ab asc, logs.away_ab asc
) = 1
