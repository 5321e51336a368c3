-- noqa: disable=LT02
{{ by_season() }}

{% set people = {
    'batter': 'player', 'charged': 'charged_player',
    'pitcher': 'pitcher', 'charged_pitcher': 'charged_pitcher',
    'runner_1': 'runner_1', 'runner_2': 'runner_2', 'runner_3': 'runner_3',
} %}

with plays as (

    select * from {{ ref('stg_retrosheet__plays') }}

),

games as (

    select * from {{ ref('int_retrosheet_games') }}

)

select
    plays.game_id,
    games.game_type,
    plays.season::integer as season,
    games.game_date,
    games.has_plays as is_whole_game,
    games.park,
    plays.batting_team as team,
    plays.batting_team = games.home_team as is_home,
    if(is_home, games.away_team, games.home_team) as opponent,
    if(is_home, 1, -1) * (plays.home_score::integer - plays.away_score::integer) as lead_before,
    plays.is_bottom,
    plays.event,
    plays.is_plate_appearance,
    plays.is_at_bat,
    plays.is_last_play,
    plays.stand,
    plays.p_throws,
    {%- for column in [
        'play_number', 'pa_number', 'inning', 'event_code', 'home_score', 'away_score',
        'lineup_slot', 'outs_before', 'bases_before', 'outs_on_play', 'bases_after',
        'runs_on_play', 'rbi', 'batter_destination',
    ] %}
        plays.{{ column }}::integer as {{ column }},
    {%- endfor %}
    {%- for base in [1, 2, 3] %}
        plays.runner_{{ base }}_destination::integer as runner_{{ base }}_destination,
        plays.runner_{{ base }}_sb,
        plays.runner_{{ base }}_cs,
        plays.runner_{{ base }}_pitcher_retro_id,
    {%- endfor %}
    {%- for role, name in people.items() %}
        coalesce({{ role }}s.player_id, plays.{{ role }}_retro_id)
            as {{ name }}_id{{ ',' if not loop.last }}
    {%- endfor %}
from plays
inner join games on plays.game_id = games.game_id
{%- for role in people %}
    left join {{ ref('int_retro_ids') }} as {{ role }}s
        on plays.{{ role }}_retro_id = {{ role }}s.retro_id
{%- endfor %}
