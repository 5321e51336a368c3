{{ config(materialized='reused_view') }}
{{ by_season() }}

{% set shared = [
    'game_id', 'game_type', 'season', 'game_date', 'play_number', 'pa_number', 'is_whole_game',
    'is_last_play', 'team', 'opponent', 'is_home', 'park', 'stand', 'p_throws', 'lineup_slot',
    'inning', 'is_bottom', 'event', 'is_plate_appearance', 'outs_before', 'bases_before',
    'lead_before', 'outs_on_play', 'bases_after', 'runs_on_play', 'rbi', 'batter_destination',
    'runner_1_id', 'runner_2_id', 'runner_3_id',
    'runner_1_destination', 'runner_2_destination', 'runner_3_destination',
] | join(', ') %}

select  -- noqa: AM07
    {{ shared }},
    charged_player_id as player_id,
    charged_pitcher_id as pitcher_id,
    pitcher_id as mound_pitcher_id,
    {%- for base in [1, 2, 3] %}
        runner_{{ base }}_sb,
        runner_{{ base }}_cs,
    {%- endfor %}
    true as is_from_events,
    false as is_inferred,
    true as is_ibb_known
from {{ ref('int_retrosheet_plays') }}
where is_whole_game
union all by name
select
    {{ shared }},
    player_id,
    pitcher_id,
    pitcher_id as mound_pitcher_id,
    game_pk,
    at_bat_number,
    false as is_from_events,
    is_inferred,
    is_ibb_known
from {{ ref('int_statcast_plays') }}
where
    is_whole_batter_game
    and game_id not in (
        select games.game_id from {{ ref('int_all_games') }} as games
        where games.source = 'retrosheet_events'
    )
