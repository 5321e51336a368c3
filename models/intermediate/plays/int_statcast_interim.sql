{{ config(materialized='reused_view') }}

select
    plays.* replace (
        coalesce(states.runs, plays.runs_on_play)::integer as runs_on_play,
        coalesce(plays.inning, states.inning)::integer as inning
    ),
    'regular' as game_type,
    plays.at_bat_number::integer as play_number,
    if(plays.is_plate_appearance, count_if(plays.is_plate_appearance) over (
        partition by plays.game_id order by plays.at_bat_number
    ), null)::integer as pa_number,
    false as is_last_play,
    if(plays.is_bottom, games.away_team, games.home_team) as opponent,
    plays.is_bottom as is_home,
    (states.outs_after - states.outs)::integer as outs_on_play,
    states.bases_after::integer as bases_after,
    {%- for column in [
        'lineup_slot', 'lead_before', 'rbi', 'batter_destination', 'runner_1_destination',
        'runner_2_destination', 'runner_3_destination',
    ] %}
        null::integer as {{ column }},
    {%- endfor %}
    null::varchar as runner_1_id,
    null::varchar as runner_2_id,
    null::varchar as runner_3_id,
    false as is_inferred,
    true as is_ibb_known
from {{ ref('int_statcast_plays') }} as plays
inner join {{ ref('int_statcast_games') }} as games on plays.game_pk = games.game_pk
left join {{ ref('int_statcast_states') }} as states
    on plays.game_id = states.game_id and plays.at_bat_number = states.play_number
