{{ by_season() }}

-- All exports merged by turn at bat, still under Savant's own ids.
with exported as (

    select * exclude (is_other_league) from {{ ref('stg_savant__plate_appearances') }}
    where not is_other_league

),

-- A revision can renumber a game's turns. The numbers that hold are those of the newest export
-- that has nearly as much of the game as any.
sizes as (

    select
        game_pk,
        recency,
        count(*) < 0.9 * max(count(*)) over by_game as is_fragment
    from exported
    group by game_pk, recency
    window by_game as (partition by game_pk)
    qualify count(*) over by_game > 1

),

overlapping as (

    select
        *,
        row_number() over (partition by game_pk order by is_fragment, recency) as authority
    from sizes

),

compared as (

    select
        exported.*,
        -- Another batter on the very same play is a correction, not another turn.
        concat_ws(' ', exported.event, exported.pitcher, exported.launch_speed) as play,
        first_value(play) over copies as ruling_play,
        first_value(exported.batter) over copies as ruling_batter,
        case
            when exported.batter != ruling_batter and play != ruling_play then false
            when first_value(overlapping.authority) over copies = 1 then true
        end as is_same_turn
    from exported
    inner join overlapping
        on exported.game_pk = overlapping.game_pk and exported.recency = overlapping.recency
    window copies as (
        partition by exported.game_pk, exported.at_bat_number order by overlapping.authority
    )

),

-- A row is in step if no disagreement is next to it, among the rows that can be compared.
in_step as (

    select
        * exclude (play, ruling_play, ruling_batter, is_same_turn),
        case when event = 'unknown' then 1 when event != 'no_play' then 0 else 2 end as vagueness
    from compared
    window in_order as (partition by game_pk, recency order by at_bat_number)
    qualify
        last_value(is_same_turn ignore nulls) over in_order is not false
        and first_value(is_same_turn ignore nulls) over (
            in_order rows between 1 following and unbounded following
        ) is not false

),

-- A copy that stops before the turn's outcome has nothing to correct in one that has it.
telling as (

    select * from in_step
    qualify vagueness = min(vagueness) over (partition by game_pk, at_bat_number)

)

select exported.* exclude (recency)  -- noqa: RF02
from exported
anti join overlapping on exported.game_pk = overlapping.game_pk
union all by name
select
    game_pk,
    at_bat_number,
    -- arg_min passes over NULLs, so an absent column erases nothing.
    arg_min(columns(* exclude (game_pk, at_bat_number, recency, vagueness)), recency)
from telling
group by game_pk, at_bat_number
