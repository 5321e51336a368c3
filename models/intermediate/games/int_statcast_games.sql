{{ by_season() }}

-- Whether the merged exports hold all of each game: its turns run on, it reached an end that the
-- rules or the schedule allow, and it agrees with Retrosheet's account if that is loaded.
with turns as (

    select * from {{ ref('int_statcast_turns') }}

),

game_ids as (

    select * from {{ ref('int_statcast_game_ids') }}

),

schedule as (

    select * from {{ ref('stg_mlb__schedule') }}

),

accounts as (

    select
        game_id,
        {%- for side in ['home', 'away'] %}
            {{ side }}_ab + {{ side }}_bb + {{ side }}_hbp + {{ side }}_sf + {{ side }}_sh
            + {{ side }}_interference {{ '+' if loop.first else 'as pa,' }}
        {%- endfor %}
        home_ibb + away_ibb as ibb,
        home_hr + away_hr as hr,
        2 as priority
    from {{ ref('stg_retrosheet__game_logs') }}
    union all
    select
        at_bats.game_id,
        count_if(at_bats.is_plate_appearance) as pa,
        count_if(at_bats.event = 'intentional_walk') as ibb,
        count_if(at_bats.event = 'home_run') as hr,
        1 as priority
    from {{ ref('int_retrosheet_at_bats') }} as at_bats
    semi join {{ ref('int_retrosheet_games') }} as games
        on at_bats.game_id = games.game_id and games.has_plays
    group by at_bats.game_id

),

-- Each batter keeps his place in the order, unless a hole was taken for what it was not.
out_of_order as (

    select game_pk from turns
    where takes_slot and batter is not null
    group by game_pk, is_bottom, batter
    having min(lineup_slot) != max(lineup_slot)

),

totals as (

    select
        game_pk,
        count(event) = max(at_bat_number) and count(event) = count(*)
        and coalesce(bool_and(inning = (half + 1) // 2), true) as runs_on,
        bool_or(event = 'unknown') as has_unknown_event,
        count(*) filter (takes_slot and not is_unknown) as pa,
        count(*) filter (event = 'intentional_walk') as ibb,
        count(*) filter (event = 'home_run') as hr,
        count(*) filter (is_skipped or is_unknown) as holes,
        count(*) filter (is_unknown) as unknown_turns,
        max(half) as halves,
        min(document) as export,
        -- Exports with and without scores may have been merged.
        count(bat_score) = count(*) or arg_max_null(fld_score + bat_score, at_bat_number) >= 0
            as has_scores,
        {%- for side, bats in [('home', 'is_bottom'), ('away', 'not is_bottom')] %}
            arg_min(pitcher, at_bat_number) filter (not ({{ bats }})) as {{ side }}_starter,
            if(has_scores, greatest(
                max(bat_score + runs_shown) filter ({{ bats }}),
                max(fld_score) filter (not ({{ bats }}))
            ), null) as {{ side }}_total,
        {%- endfor %}
        -- Descriptions miss the runs that score between two rows, hence the doubt.
        case
            when has_scores then home_total - away_total
            when bool_and(runs_shown is not null or not has_outcome)
                then sum(if(is_bottom, 1, -1) * runs_shown)
        end as margin,
        if(has_scores, 0, 3) as doubt
    from turns
    group by game_pk

),

last_plays as (

    select
        turns.game_pk,
        coalesce(turns.outs_before + turns.outs_shown, sum(turns.outs_shown) over half) as outs,
        -- A runner's out between two rows shows only in the outs column.
        outs = 2 and count(*) over half > 1
        and (turns.event = 'other_advance' or (turns.outs_before is null and turns.outs_shown > 0))
            as may_hide_an_out,
        coalesce(turns.runs_shown > 0, turns.event != 'strikeout') as may_score
    from turns
    inner join totals on turns.game_pk = totals.game_pk and turns.half = totals.halves
    window half as (partition by turns.game_pk)
    qualify turns.at_bat_number = max(turns.at_bat_number) over half

),

evidence as (

    select
        game_ids.*,
        totals.* exclude (game_pk),  -- noqa: RF02
        schedule.home_score as official_home_total,
        schedule.away_score as official_away_total,
        coalesce(regexp_matches(schedule.status, '^(In Progress|Suspended|Delayed)'), false)
            as was_under_way,
        schedule.status like 'Completed%' and totals.halves >= 9 as was_called,
        totals.game_pk not in (select out_of_order.game_pk from out_of_order) as is_in_order,
        totals.halves >= 2 * coalesce(
            schedule.scheduled_innings,
            if(game_ids.season in (2020, 2021) and game_ids.game_number > 0, 7, 9)
        ) - 1 as is_late,
        is_late and {{ is_game_over(
            'totals.halves', 'last_plays.outs >= 3', 'last_plays.may_score',
            'totals.margin > 0', 'totals.margin < 0'
        ) }} as is_over,
        is_late and {{ is_game_over(
            'totals.halves', '(last_plays.outs >= 3 or last_plays.may_hide_an_out)',
            'last_plays.may_score', 'coalesce(totals.margin > -totals.doubt, true)',
            'coalesce(totals.margin < totals.doubt, true)'
        ) }} as may_be_over,
        -- Retrosheet must have no turn that the exports lack, but for intentional walks.
        totals.hr = accounts.hr and (
            totals.pa - totals.ibb = accounts.pa - accounts.ibb
            or (totals.pa = accounts.pa and totals.holes = 0)
        ) as is_confirmed,
        accounts.pa - totals.pa as turns_short,
        last_plays.outs >= 3 as ends_on_third_out
    from game_ids
    inner join totals on game_ids.game_pk = totals.game_pk
    inner join last_plays on game_ids.game_pk = last_plays.game_pk
    left join schedule on game_ids.game_pk = schedule.game_pk
    left join accounts on game_ids.game_id = accounts.game_id
    qualify row_number() over (partition by game_ids.game_pk order by accounts.priority) = 1

),

-- Rain can end a game that is not tied after five innings. Where no schedule or log says that it
-- did, the export must show that it was made afterwards: its other games are over.
judged as (

    select
        *,
        runs_on and not is_late and halves >= 9 and coalesce(margin != 0 or doubt > 0, true)
        and count(*) filter (may_be_over) over export >= 3
        and count(*) filter (runs_on and not is_late) over export <= 1 + 0.01 * count(*) over export
        and (ends_on_third_out or game_date < max(game_date) filter (may_be_over) over export)
            as looks_called
    from evidence
    window export as (partition by export, season)

)

select
    {%- for column in [
        'game_pk', 'game_id', 'game_type', 'season', 'game_date', 'game_number', 'home_team',
        'away_team', 'park', 'is_order_guessed', 'is_in_order', 'was_under_way',
    ] %}
        {{ column }},
    {%- endfor %}
    case
        when has_unknown_event then 'unknown_event'
        when is_confirmed then null
        when not runs_on or (holes > 0 and not is_in_order) then 'missing_turns'
        when
            (was_called or is_over or ((may_be_over or looks_called) and not was_under_way))
            is not true then 'unfinished'
        when not is_confirmed then 'other_totals'
        when home_total != official_home_total or away_total != official_away_total
            then 'other_totals'
    end as fault,
    fault is null as is_whole_game,
    is_whole_game and (is_confirmed or was_called or is_over) is not true as is_end_assumed,
    case when is_whole_game then greatest(unknown_turns, turns_short) end::integer as lacking_turns,
    -- Whether the batting order says whose turns those were.
    is_in_order and lacking_turns = unknown_turns as are_lacking_turns_placed,
    {%- for side in ['home', 'away'] %}
        coalesce(official_{{ side }}_total, if(is_whole_game, {{ side }}_total, null))::integer
            as {{ side }}_score,
        case when is_whole_game then {{ side }}_starter end as {{ side }}_starter_mlbam_id,
    {%- endfor %}
    case when is_whole_game then holes end::integer as holes
from judged
