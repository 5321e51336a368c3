{{ by_season() }}

-- Whole games as chains of plays, each ending in the state in which the next begins. Where a
-- turn's first and last pitches differ, the runners moved in between, and that is a play too.
with turns as (

    select turns.*
    from {{ ref('int_statcast_turns') }} as turns
    semi join {{ ref('int_statcast_games') }} as games
        on turns.game_pk = games.game_pk and games.is_whole_game

),

plays as (

    select
        * replace (
            'other_advance' as event,
            outs_at_start as outs_before,
            runners_at_start as runners_before,
            score_at_start as bat_score,
            false as takes_slot,
            0 as rbi
        ),
        false as ends_turn
    from turns
    where
        outs_at_start != outs_before
        or score_at_start != bat_score
        or {{ bases_of('runners_at_start') }} != {{ bases_of('runners_before') }}
    union all by name
    select
        *,
        true as ends_turn
    from turns

),

chained as (

    select
        *,
        (row_number() over in_game)::integer as play_number,
        lead(at_bat_number) over in_game is null as is_last_play,
        lead(at_bat_number) over in_game <= at_bat_number + 1 as is_followed,
        lead(half) over in_game = half as half_goes_on,
        case
            when event = 'home_run' then 0
            when not half_goes_on then 3 - outs_before
            when is_followed then lead(outs_before) over in_game - outs_before
            -- A game that does not end on a run ends on an out.
            when is_last_play and event = 'other_advance' and outs_before = 2 and runs_shown = 0
                then 1
            else least(outs_shown, 3 - outs_before)
        end as outs_made,
        case when outs_before is not null then outs_made end as outs_on_play,
        case
            when event = 'home_run' or outs_before + outs_on_play = 3 then [null, null, null]
            when is_followed then lead(runners_before) over in_game
        end as runners_after,
        coalesce(
            case
                when event = 'home_run' then null
                when half_goes_on then lead(bat_score) over in_game
                else lead(fld_score) over in_game
            end - bat_score,
            runs_shown
        ) as runs_on_play,
        bat_score - coalesce(
            fld_score,
            if(
                is_bottom,
                max(bat_score + runs_shown) filter (not is_bottom) over in_game,
                coalesce(max(bat_score + runs_shown) filter (is_bottom) over in_game, 0)
            )
        ) as lead_before,
        -- Runners cannot pass each other, so of those who left the bases the first scored.
        list_filter(
            list_append(list_reverse(runners_before), if(takes_slot, batter, null)),
            lambda runner: runner is not null and list_position(runners_after, runner) is null
        ) as gone,
        list_filter(
            runners_after,
            lambda runner: runner != batter and not list_contains(runners_before, runner)
        ) as pinch_runners
    from plays
    window in_game as (partition by game_pk order by at_bat_number, ends_turn)

)

select
    season,
    game_pk,
    at_bat_number,
    ends_turn,
    play_number,
    is_last_play,
    (half + 1) // 2 as inning,
    if(ends_turn, null, event) as runner_event,
    outs_before,
    runners_before,
    lead_before,
    outs_on_play,
    {{ bases_of('runners_after') }} as bases_after,
    {%- for name, runner in [
        ('batter', 'if(takes_slot, batter, null)'), ('runner_1', 'runners_before[1]'),
        ('runner_2', 'runners_before[2]'), ('runner_3', 'runners_before[3]'),
    ] %}
        case
            when {{ runner }} is null or runners_before is null or runs_on_play is null then null
            when list_contains(runners_after, {{ runner }})
                then list_position(runners_after, {{ runner }})
            when list_position(gone, {{ runner }}) <= runs_on_play then 4
            when len(gone) - runs_on_play = outs_on_play then 0
            when len(gone) - runs_on_play = 1 and len(pinch_runners) = 1
                then list_position(runners_after, pinch_runners[1])
            {%- if loop.first %}
                when event = 'strikeout' and outs_on_play > 0 then 0
            {%- endif %}
        end::integer as {{ name }}_destination,
    {%- endfor %}
    runs_on_play
from chained
