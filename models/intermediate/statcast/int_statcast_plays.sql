{{ by_season() }}

with turns as (

    select
        *,
        -- An unknown turn belongs to one of those who batted in its place in the order.
        not bool_or(is_unknown) over (partition by game_pk, is_bottom, lineup_slot) as is_slot_known
    from {{ ref('int_statcast_turns') }}

),

events as (

    select * from {{ ref('int_statcast_events') }}

),

states as (

    select * from {{ ref('int_statcast_states') }}

),

games as (

    select * from {{ ref('int_statcast_games') }}

),

batter_games as (

    select * from {{ ref('int_statcast_batter_games') }}

),

players as (

    select * from {{ ref('int_players') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

plays as (

    select
        turns.* replace (
            coalesce(states.runner_event, turns.event, 'other_advance') as event,
            {%- for column in ['inning', 'outs_before', 'runners_before'] %}
                if(states.game_pk is null, turns.{{ column }}, states.{{ column }}) as {{ column }}
                {{- ',' if not loop.last }}
            {%- endfor %}
        ),
        coalesce(states.ends_turn, true) as ends_turn,
        states.* exclude (
            season, game_pk, at_bat_number, ends_turn,  -- noqa: RF02
            inning, outs_before, runners_before  -- noqa: RF02
        )
    from turns
    left join states
        on turns.game_pk = states.game_pk and turns.at_bat_number = states.at_bat_number
    where
        states.game_pk is not null
        or turns.has_outcome
        or (turns.takes_slot and not (turns.is_unknown or turns.is_skipped))

)

select
    games.game_id,
    games.game_type,
    games.season,
    games.game_date,
    plays.game_pk,
    plays.at_bat_number,
    coalesce(plays.play_number, plays.at_bat_number) as play_number,
    case
        when event_types.is_plate_appearance
            then row_number() over (
                partition by plays.game_pk, event_types.is_plate_appearance
                order by plays.at_bat_number
            )
    end::integer as pa_number,
    coalesce(plays.is_last_play, false) as is_last_play,
    batters.player_id,
    pitchers.player_id as pitcher_id,
    if(plays.is_bottom, games.home_team, games.away_team) as team,
    if(plays.is_bottom, games.away_team, games.home_team) as opponent,
    games.park,
    events.stand,
    plays.p_throws,
    case when games.is_whole_game and games.is_in_order then plays.lineup_slot end as lineup_slot,
    plays.event,
    event_types.is_plate_appearance,
    event_types.is_at_bat,
    event_types.is_in_play,
    event_types.total_bases,
    not plays.has_outcome or not plays.ends_turn as is_inferred,
    {%- for column in statcast_measures() if column != 'launch_speed_angle' %}
        events.{{ column }},
    {%- endfor %}
    degrees(atan2({{ across_field('events.hc_x') }}, {{ up_field('events.hc_y') }})) as spray_angle,
    -- A strikeout's last pitch can be a tracked foul tip.
    event_types.is_in_play and coalesce(
        events.launch_speed_angle = 6,
        {{ is_barrel('events.launch_speed', 'events.launch_angle') }}
    ) as is_barrel,
    case events.stand
        when 'R' then spray_angle < -{{ pull_angle() }}
        when 'L' then spray_angle > {{ pull_angle() }}
    end as is_pulled,
    plays.inning::integer as inning,
    plays.is_bottom,
    plays.is_bottom as is_home,
    plays.outs_before,
    {{ bases_of('plays.runners_before') }} as bases_before,
    plays.lead_before,
    plays.outs_on_play,
    plays.bases_after,
    coalesce(plays.runs_on_play, case when plays.ends_turn then plays.runs_shown end)
        as runs_on_play,
    if(event_types.is_plate_appearance, coalesce(plays.rbi, if(plays.is_skipped, 0, null)), 0)
        as rbi,
    plays.batter_destination,
    {%- for base in [1, 2, 3] %}
        runners_{{ base }}.player_id as runner_{{ base }}_id,
        plays.runner_{{ base }}_destination,
    {%- endfor %}
    events.document,
    games.is_whole_game,
    games.is_whole_game or batter_games.game_id is not null as is_whole_batter_game,
    case
        when not games.is_whole_game then batter_games.is_ibb_known
        else games.lacking_turns = 0 or (games.are_lacking_turns_placed and plays.is_slot_known)
    end as is_ibb_known
from plays
inner join games on plays.game_pk = games.game_pk
inner join event_types on plays.event = event_types.event
left join events
    on
        plays.game_pk = events.game_pk
        and plays.at_bat_number = events.at_bat_number
        and plays.ends_turn
left join players as batters on plays.batter = batters.mlbam_id
left join players as pitchers on plays.pitcher = pitchers.mlbam_id
{%- for base in [1, 2, 3] %}
    left join players as runners_{{ base }}
        on plays.runners_before[{{ base }}] = runners_{{ base }}.mlbam_id
{%- endfor %}
left join batter_games
    on games.game_id = batter_games.game_id and batters.player_id = batter_games.player_id
