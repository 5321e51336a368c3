{{ config(materialized='ephemeral') }}

-- The plays of both sources, each game from one of them.
select
    game_id,
    play_number,
    season,
    inning,
    is_bottom,
    charged_player_id as player_id,
    event,
    is_plate_appearance,
    outs_before as outs,
    bases_before as bases,
    outs_before + outs_on_play as outs_after,
    case when outs_after < 3 then bases_after else 0 end as bases_after,
    runs_on_play as runs,
    true as has_state,
    true as is_from_events
from {{ ref('int_retrosheet_plays') }}
-- An event file can stop early in a game that Statcast has all of.
where
    game_id not in (
        select games.game_id from {{ ref('int_games') }} as games
        where games.source = 'statcast'
    )
union all by name
select
    *,  -- noqa: AM04
    false as is_from_events
from {{ ref('int_statcast_states') }}
