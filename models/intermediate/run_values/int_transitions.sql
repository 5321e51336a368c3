{{ by_season() }}

-- Plays counted by what they did: all that the layer needs of them, but for who was batting.
with plays as not materialized (

    select
        game_id,
        play_number,
        season,
        inning,
        is_bottom,
        is_from_events,
        event,
        is_plate_appearance,
        outs_before as outs,
        bases_before as bases,
        outs_before + outs_on_play as outs_after,
        if(outs_after = 3, 0, bases_after) as bases_after,
        runs_on_play as runs
    from {{ ref('int_plays') }}
    where
        game_type = 'regular' and is_whole_game and coalesce(bases_before, lead_before) is not null

),

-- From the last scheduled inning on, teams play for one run and stop when they have it. A game's
-- last inning can also be cut by rain. Every earlier inning is played to its third out.
short_games as (

    select
        game_id,
        min(last_inning) as last_inning
    from (
        select
            plays.game_id,
            max(plays.inning) as last_inning
        from plays
        group by plays.game_id
        union all
        select
            games.game_id,
            games.scheduled_innings as last_inning
        from {{ ref('int_games') }} as games
    ) as endings
    where last_inning < 9
    group by game_id

),

-- Only one play in ten scores, so this join is much cheaper than a window over all plays.
scoring_innings as (

    select
        game_id,
        inning,
        is_bottom,
        list({ 'play_number': play_number, 'runs': runs }) as scoring_plays
    from plays
    where runs > 0
    group by game_id, inning, is_bottom

),

counts as (

    select
        plays.season,
        plays.is_from_events,
        plays.event,
        plays.is_plate_appearance,
        plays.outs,
        plays.bases,
        plays.outs_after,
        plays.bases_after,
        plays.runs,
        plays.outs + plays.bases + plays.runs is not null
        and plays.inning < coalesce(short_games.last_inning, 9) as is_full_inning,
        count(*)::integer as plays,
        coalesce(sum(list_sum([
            later.runs for later in scoring_innings.scoring_plays  -- noqa: RF01
            if later.play_number >= plays.play_number  -- noqa: RF01
        ])), 0)::integer as runs_to_end
    from plays
    left join short_games on plays.game_id = short_games.game_id
    left join scoring_innings
        on
            plays.game_id = scoring_innings.game_id
            and plays.inning = scoring_innings.inning
            and plays.is_bottom = scoring_innings.is_bottom
    group by all

)

select
    counts.*,
    if(
        event_types.chain_play = 'out' and counts.outs_after - counts.outs > 1,
        'double_play',
        event_types.chain_play
    ) as play
from counts
inner join {{ ref('event_types') }} as event_types on counts.event = event_types.event
