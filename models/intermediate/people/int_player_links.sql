-- One person's two ids, found without the register: who batted or pitched in the same turns.
with games as (

    select * from {{ ref('int_statcast_game_ids') }}
    -- Only games whose outcomes line up, so that turn N is the same turn in both sources.
    where agreeing_rows >= greatest(3, 0.9 * row_count)

),

turns as (

    select
        unnest([events.batter, events.pitcher]) as mlbam_id,
        unnest([at_bats.batter_retro_id, at_bats.pitcher_retro_id]) as retro_id
    from {{ ref('int_statcast_events') }} as events
    inner join games on events.game_pk = games.game_pk
    inner join {{ ref('int_retrosheet_at_bats') }} as at_bats
        on
            games.game_id = at_bats.game_id
            and events.at_bat_number = at_bats.at_bat_number
            and events.event = at_bats.event

),

pairs as (

    select
        mlbam_id,
        retro_id,
        count(*) as shared_turns
    from turns
    where mlbam_id is not null and retro_id is not null
    group by mlbam_id, retro_id

)

select
    mlbam_id,
    retro_id
from pairs
qualify
    2 * shared_turns > sum(shared_turns) over (partition by mlbam_id)
    and 2 * shared_turns > sum(shared_turns) over (partition by retro_id)
