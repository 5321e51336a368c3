-- Statcast rows as plays. A row has only the state at its last pitch, so the state after it is
-- the next row's, and a steal or wild pitch in between counts as part of the earlier play.
with statcast_games as (

    select game_id from {{ ref('int_games') }}
    where source = 'statcast'

),

events as (

    select
        statcast.*,
        statcast.is_bottom != lag(statcast.is_bottom, 1, true) over in_game as starts_half,
        statcast.is_bottom = lead(statcast.is_bottom) over in_game as half_goes_on,
        lead(statcast.at_bat_number) over in_game as next_number,
        lead(statcast.outs_before) over in_game as next_outs,
        lead(statcast.bases_before) over in_game as next_bases,
        lead(statcast.bat_score) over (
            partition by statcast.game_id, statcast.is_bottom order by statcast.at_bat_number
        ) as next_score
    from {{ ref('int_statcast_plays') }} as statcast
    semi join statcast_games on statcast.game_id = statcast_games.game_id
    where statcast.bases_before is not null or statcast.runs_on_play is not null
    window in_game as (partition by statcast.game_id order by statcast.at_bat_number)

),

numbered as (

    select
        *,
        sum(starts_half::integer) over (partition by game_id order by at_bat_number) as half_number
    from events

)

select
    game_id,
    at_bat_number as play_number,
    season,
    ((half_number + 1) // 2)::integer as inning,
    is_bottom,
    player_id,
    event,
    is_plate_appearance,
    outs_before as outs,
    bases_before as bases,
    case
        when event = 'home_run' then outs_before
        when half_goes_on then next_outs
        when not half_goes_on then 3
        -- No row says where a walk-off left the runners.
        when next_number is null and runs_on_play = 0 and event in ('strikeout', 'field_out') then 3
    end as outs_after,
    case
        when event = 'home_run' or outs_after = 3 then 0
        -- Some feeds have no row for a no-pitch walk, whose runner is not this batter's doing.
        when half_goes_on and next_number = at_bat_number + 1 then next_bases
    end as bases_after,
    -- In older exports the score after a play only repeats the score before, so it comes last.
    case
        when event = 'home_run' then coalesce(1 + bit_count(bases_before), nullif(runs_on_play, 0))
        -- From the ninth on, the next inning's automatic runner could score before its first row.
        when next_score is not null and (half_goes_on or half_number <= 16)
            then next_score - bat_score
        else runs_on_play
    end as runs,
    -- Without all three, an inning cannot enter run expectancy.
    runs_on_play is not null and outs_before is not null and bases_before is not null as has_state
from numbered
