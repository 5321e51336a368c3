{{ config(materialized='ephemeral', contract={'enforced': false}) }}

{% set hard_hit_mph = 95 %}
{% set outcomes = ['single', 'double', 'triple', 'home_run'] %}

with turns as not materialized (

    select
        plays.*,
        if(expected.basis = 'launch', plays.launch_speed, null) as measured_speed,
        if(plays.is_at_bat, expected.xba, 0) as expected_hits,
        if(plays.is_at_bat, expected.xslg, 0) as expected_bases,
        if(
            plays.event = 'sacrifice_bunt',
            0,
            {%- for outcome in outcomes %}
                weights.{{ outcome }}_weight * expected.p_{{ outcome }}{{ ' +' if not loop.last }}
            {%- endfor %}
        ) as expected_credit,
        weights.walk_weight,
        home_runs.xhr
    from {{ ref('int_statcast_batter_turns') }} as plays
    left join {{ ref('woba_weights') }} as weights on plays.season = weights.season
    left join {{ ref('expected_batted_balls') }} as expected
        on plays.game_pk = expected.game_pk and plays.at_bat_number = expected.at_bat_number
    left join {{ ref('xhr_batted_balls') }} as home_runs
        on plays.game_pk = home_runs.game_pk and plays.at_bat_number = home_runs.at_bat_number

),

lines as (

    {% for role, person, is_usable in [
        ('batter', 'player_id', 'is_whole_batter_game'), ('pitcher', 'pitcher_id', 'is_whole_game')
    ] -%}
        select
            '{{ role }}' as role,
            {{ person }} as person_id,
            season,
            {{ batting_line() }},
            count_if(is_in_play)::integer as bbe,
            count(measured_speed) as measured,
            count(*) filter (is_barrel)::integer as barrels,
            count(*) filter (measured_speed >= {{ hard_hit_mph }}) as hard_hit,
            favg(measured_speed) as exit_velocity,
            quantile_cont(measured_speed, 0.9) as exit_velocity_90,
            max(walk_weight) as walk_weight,
            {%- for column in ['expected_hits', 'expected_bases', 'expected_credit', 'xhr'] %}
                fsum({{ column }}) as {{ column }},
            {%- endfor %}
            {{ rate('sum(whiffs)', 'sum(swings)') }} as whiff_rate,
            {{ rate('sum(chases)', 'sum(outside_pitches)') }} as chase_rate
        from turns
        where {{ is_usable }}
        group by {{ person }}, season
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    lines.role,
    lines.person_id as player_id,
    lines.season,
    lines.pa,
    lines.bbe,
    lines.exit_velocity,
    lines.exit_velocity_90,
    lines.whiff_rate,
    lines.chase_rate,
    {{ rate('hard_hit', 'measured') }} as hard_hit_rate,
    -- With balls in play and none of them measured, as before 2015, nothing is expected.
    lines.measured > 0 or lines.bbe = 0 as is_measured,
    if(is_measured, lines.barrels, null) as barrels,
    if(is_measured, coalesce(lines.xhr, if(lines.bbe = 0, 0, null)), null) as xhr,
    if(is_measured, {{ rate('coalesce(expected_hits, 0)', 'ab') }}, null) as xba,
    if(is_measured, {{ rate('coalesce(expected_bases, 0)', 'ab') }}, null) as xslg,
    if(
        is_measured,
        {{ rate(
            'coalesce(expected_credit, 0) + walk_weight * ' ~ woba_walks('lines'), woba_turns('lines')
        ) }},
        null
    ) as xwoba
from lines
