{{ by_season() }}

-- Each game's turns in order, holes included, with the batting order and the walks restored.
with outcomes as (

    select * from {{ ref('int_statcast_outcomes') }}

),

holes as (

    select * from {{ ref('int_statcast_holes') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

turns as (

    select
        outcomes.* exclude (balls, pitches, lacks_last_pitch, moves_to_second),  -- noqa: RF02
        holes.verdict,
        holes.may_be_intentional,
        false as is_skipped,
        coalesce(event_types.is_plate_appearance, holes.verdict != 'runner_play') as takes_slot
    from outcomes
    left join event_types on outcomes.event = event_types.event
    left join holes
        on outcomes.game_pk = holes.game_pk and outcomes.at_bat_number = holes.at_bat_number
    union all by name
    select
        *,
        half % 2 = 0 as is_bottom,
        false as has_outcome,
        verdict != 'runner_play' as takes_slot
    from holes
    where is_skipped

),

slotted as (

    select
        *,
        (count(*) filter (takes_slot) over (
            partition by game_pk, is_bottom order by at_bat_number
            rows between unbounded preceding and 1 preceding
        ) % 9 + 1)::integer as slot
    from turns

),

candidates as (

    select
        *,
        lag(batter) over in_slot as due_batter,
        -- A stranger on first either pinch-hit and walked, or is running for the batter who did.
        -- Low in the order, against a pitcher of the due batter's own hand, he nearly always hit.
        slot > 5 and lag(stand) over in_slot = p_throws as calls_for_pinch_hitter
    from slotted
    where takes_slot and game_pk in (select holes.game_pk from holes)
    window in_slot as (partition by game_pk, is_bottom, slot order by at_bat_number)

),

-- First base open and a runner in scoring position is where nearly all intentional walks are
-- given. Elsewhere a lost single is as likely, unless this batter is walked in such spots too.
walks as (

    select
        game_pk,
        at_bat_number
    from candidates
    where
        may_be_intentional
        and (not is_skipped or coalesce(batter = due_batter, true) or calls_for_pinch_hitter)
    qualify
        bool_or({{ bases_of('runners_before') }} in (2, 4, 6)) over (partition by season, batter)

)

select
    slotted.* exclude (
        event, batter, stand, slot, verdict, may_be_intentional  -- noqa: RF02
    ),
    case
        when walks.game_pk is not null then 'intentional_walk'
        when slotted.verdict is not null then coalesce(slotted.event, 'other_advance')
        else slotted.event
    end as event,
    case when walks.game_pk is not null or not slotted.is_skipped then slotted.batter end as batter,
    slotted.slot as lineup_slot,
    coalesce(slotted.verdict != 'runner_play', false) and walks.game_pk is null as is_unknown
from slotted
left join walks on slotted.game_pk = walks.game_pk and slotted.at_bat_number = walks.at_bat_number
