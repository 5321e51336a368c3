{{ by_season() }}

-- What each loaded turn shows by itself: its outcome, and the outs and runs of its last play.
with events as (

    select
        *,
        is_bottom != lag(is_bottom, 1, true) over (partition by game_pk order by at_bat_number)
            as begins_half,
        coalesce(event, 'no_play') != 'no_play' as has_outcome,
        -- Some feeds put the description of a turn's last play on its earlier pitches too.
        case
            when has_outcome then event
            when contains(des, 'intentionally walks') then 'intentional_walk'
            when contains(des, ' walks') then 'walk'
            when regexp_matches(des, 'strikes out|out on strikes') then 'strikeout'
            when contains(des, 'caught stealing') then 'caught_stealing'
            when regexp_matches(des, 'pick(s|ed) off') then 'pickoff'
        end as outcome,
        len(regexp_extract_all(des, 'out at |caught stealing|picks off|doubled off'))
            as runners_out,
        coalesce(regexp_matches(des, 'error|balk|[Ww]ild pitch|[Pp]assed ball'), false)
            as has_misplay
    from {{ ref('int_statcast_events') }}

)

select
    {%- for column in [
        'season', 'game_pk', 'at_bat_number', 'document', 'inning', 'is_bottom', 'batter',
        'pitcher', 'stand', 'p_throws', 'balls', 'pitches', 'outs_before', 'runners_before',
        'bat_score', 'fld_score', 'outs_at_start', 'runners_at_start', 'score_at_start',
        'has_outcome',
    ] %}
        {{ column }},
    {%- endfor %}
    outcome as event,
    (sum(begins_half::integer) over (partition by game_pk order by at_bat_number))::integer as half,
    outcome is null and coalesce(regexp_matches(
        des, ' (singles|doubles|triples|homers|hits?|grounds|flies|lines|pops|reaches|out on a) '
    ), false) as lacks_last_pitch,
    coalesce(contains(des, 'to 2nd'), false) as moves_to_second,
    case
        when savant_event like '%triple_play' then 3
        when savant_event like '%double_play' then 2
        when
            (outcome = 'strikeout' and contains(des, 'to 1st'))
            or (outcome like 'sacrifice%' and regexp_matches(des, 'to 1st|error'))
            then runners_out
        when savant_event = 'field_out' or outcome in ('strikeout', 'sacrifice_fly')
            then 1 + coalesce(runners_out, 0)
        when savant_event like '%out' or outcome in ('field_out', 'sacrifice_bunt')
            then greatest(1, runners_out)
        when outcome in ('caught_stealing', 'pickoff') and not has_misplay then 1
        else coalesce(runners_out, 0)
    end::integer as outs_shown,
    -- In older exports the score after a play only repeats the score before.
    greatest(
        post_bat_score - bat_score,
        len(string_split(des, ' scores')) - (outcome is distinct from 'home_run')::integer,
        case when outcome = 'home_run' then 1 + list_count(runners_before) end
    )::integer as runs_shown,
    -- Rule 9.04. What a misplay is to blame for is the scorer's judgement, which no export has.
    case
        when runs_shown = 0 or outcome = 'home_run' then runs_shown
        when outcome = 'strikeout' or savant_event = 'grounded_into_double_play' then 0
        when outcome in ('walk', 'intentional_walk', 'hit_by_pitch', 'interference')
            then coalesce(list_count(runners_before) = 3, runs_shown > has_misplay::int)::integer
        when outcome = 'reached_on_error'
            then if(outs_before = 2 or {{ bases_of('runners_before') }} < 4, 0, null)
        when not has_misplay then runs_shown
        -- Runners whom the hit alone would have brought home.
        when runs_shown <= case outcome
            when 'triple' then list_count(runners_before)
            when 'double' then list_count(runners_before[2:])
            when 'single' then list_count(runners_before[3:])
            when 'sacrifice_fly' then 1
        end then runs_shown
    end::integer as rbi
from events
