-- Plays counted by what they did: all that the layer needs of them, but for who was batting.
with plays as not materialized (

    select * from {{ ref('int_plays') }}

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
        from {{ ref('stg_retrosheet__games') }} as games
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
        plays.has_state and plays.inning < coalesce(short_games.last_inning, 9) as is_full_inning,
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
    *,
    -- The realistic chain's kinds of play.
    case
        when event in ('stolen_base', 'caught_stealing') then event
        when not is_plate_appearance then 'other_running'
        when event in ('hit_by_pitch', 'interference') then 'walk'
        when event not in ('field_out', 'fielders_choice', 'sacrifice_fly') then event
        when outs_after - outs > 1 then 'double_play'
        else 'out'
    end as play
from counts
