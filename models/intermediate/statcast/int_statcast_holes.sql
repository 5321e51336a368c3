{{ by_season() }}

-- Savant has no row for what happens without a pitch: an intentional walk, a pick-off that ends
-- the inning and, in some feeds, a clock violation. That leaves a skipped number or a turn with
-- no outcome. So does a filtered search, and the state at the next turn tells which it was.
with outcomes as (

    select * from {{ ref('int_statcast_outcomes') }}

),

games as (

    select
        game_pk,
        min(document) as export,
        max(half) as last_half,
        count(*) as turns,
        max(at_bat_number) - count(event) as holes,
        bool_or(event = 'walk') as has_walks,
        min(season) as season,
        max(at_bat_number) - count(*) as skipped_numbers,
        count_if({{ is_signalled_walk() }}) as signalled_walks
    from outcomes
    group by game_pk
    having holes <= 10 and min(at_bat_number) = 1

),

-- About one turn in 150 leaves a hole. A search that leaves out an outcome leaves more.
unfiltered_games as (

    select
        game_pk,
        last_half,
        season < 2017 or sum(signalled_walks) over export >= sum(skipped_numbers) over export
            as has_signalled_walks
    from games
    window export as (partition by export, season)
    qualify
        sum(holes) over export <= 3 + 0.015 * sum(turns) over export
        and bool_or(has_walks) over export
        and holes > 0

),

neighbours as (

    select
        outcomes.*,
        unfiltered_games.has_signalled_walks,
        outcomes.half = unfiltered_games.last_half as is_last_half,
        sum(outcomes.outs_shown) over (partition by outcomes.game_pk, outcomes.half) as half_outs,
        {%- for column in ['at_bat_number', 'half', 'batter', 'pitcher', 'p_throws', 'fld_score'] %}
            lead(outcomes.{{ column }}) over in_game as next_{{ column }},
        {%- endfor %}
        lead(coalesce(outcomes.outs_at_start, outcomes.outs_before)) over in_game as next_outs,
        lead(coalesce(outcomes.score_at_start, outcomes.bat_score)) over in_game as next_score,
        lead(coalesce(outcomes.runners_at_start, outcomes.runners_before)) over in_game
            as next_runners,
        lead(outcomes.runners_at_start is not null) over in_game as next_is_at_start
    from outcomes
    inner join unfiltered_games on outcomes.game_pk = unfiltered_games.game_pk
    window in_game as (partition by outcomes.game_pk order by outcomes.at_bat_number)

),

skipped as (

    select
        *,
        at_bat_number + unnest(range(1, next_at_bat_number - at_bat_number)) as skipped_number,
        next_half > half and coalesce(outs_before + outs_shown, half_outs) >= 3 as leads_off
    from neighbours
    where next_at_bat_number - at_bat_number between 2 and 3

),

holes as (

    select
        season,
        game_pk,
        skipped_number::integer as at_bat_number,
        half + leads_off::integer as half,
        columns('^next_'),
        has_signalled_walks,
        true as is_skipped,
        case when leads_off then 3 when not is_last_half then half_outs end as half_outs,
        -- At a change of pitchers, either may have given the walk.
        {%- for column in ['pitcher', 'p_throws'] %}
            case
                when leads_off then next_{{ column }}
                when next_half > half or {{ column }} = next_{{ column }} then {{ column }}
            end as {{ column }},
        {%- endfor %}
        if(leads_off, 0 * outs_before, outs_before + outs_shown) as outs_before,
        if(leads_off, next_score, bat_score + runs_shown) as bat_score,
        if(leads_off, next_fld_score, fld_score) as fld_score,
        if(leads_off, [], list_append(runners_before, batter)) as earlier_runners,
        -- He was on first and no play moved him, so it took the walk to put him on second.
        not (leads_off or moves_to_second or event = 'double')
        and next_runners[2] in (batter, if(event = 'strikeout', runners_before[1], null))
            as is_forced,
        case
            when next_half = half + leads_off::integer and next_runners is not null
                then case
                    when next_at_bat_number - skipped_number = 2
                        then [null, null, next_runners[3]]
                    when is_forced or skipped_number > at_bat_number + 1
                        then [next_runners[2], null, next_runners[3]]
                    else [null, next_runners[2], next_runners[3]]
                end
            when event = 'strikeout' then runners_before
            when event = 'walk' and {{ bases_of('runners_before') }} % 2 = 0
                then list_prepend(batter, runners_before[2:])
            when event = 'single' and list_count(runners_before) = 0
                then if(moves_to_second, [null, batter, null], [batter, null, null])
        end as runners_before
    from skipped

    union all by name

    select
        * replace (case when not is_last_half then half_outs + 1 end as half_outs),
        false as is_skipped,
        runners_before as earlier_runners
    from neighbours
    where event is null and not lacks_last_pitch

),

judged as (

    select
        *,
        next_runners[next_at_bat_number - at_bat_number] as new_runner,
        coalesce(next_half > half, true) as ends_half,
        case
            when batter = next_batter and not ends_half then 'runner_play'
            when ends_half and not is_skipped
                then if(list_count(runners_before) = 0, 'unknown', 'runner_play')
            when ends_half
                then case when coalesce(outs_before, half_outs, 2) = 2 then 'runner_play' end
            when not is_skipped and next_outs = outs_before + 1 then 'unknown'
            when is_skipped and has_signalled_walks then null
            when next_outs != outs_before or next_score != bat_score then null
            when outs_before is null and half_outs not in (3, 4) then null
            when new_runner is not null and not list_contains(earlier_runners, new_runner)
                then 'walk'
            when not next_is_at_start then 'unknown'
        end as verdict
    from holes

)

select
    season,
    game_pk,
    at_bat_number,
    half,
    is_skipped,
    verdict,
    coalesce(batter, case when verdict = 'walk' then new_runner end) as batter,
    pitcher,
    p_throws,
    outs_before,
    runners_before,
    bat_score,
    fld_score,
    -- With three balls on him, the pitch clock may have given the fourth.
    verdict = 'walk' and (is_skipped or balls < 2) as may_be_intentional
from judged
where verdict is not null
