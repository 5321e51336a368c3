{{ by_season() }}

{% set figures = [
    'p_hit', 'p_hr', 'expected_pa', 'expected_hits', 'expected_hr', 'expected_total_bases',
] %}
{% set factors = [
    'slot_factor', 'hit_batter_factor', 'hit_pitcher_factor', 'hit_platoon_factor',
    'hit_park_factor', 'hr_batter_factor', 'hr_pitcher_factor', 'hr_platoon_factor',
    'hr_park_factor',
] %}
{% set game = [
    'player_id', 'season', 'game_id', 'game_date', 'game_number', 'team', 'opponent', 'is_home',
    'park', 'lineup_slot',
] | join(', ') %}

with players as (

    select * from {{ ref('int_players') }}

),

played as (

    select
        {{ game }},
        pitcher_id,
        stand,
        p_throws,
        true as is_played,
        true as is_lineup_known,
        1 as p_start,
        {{ (figures + factors) | join(', ') }},
        starter_pa + bullpen_pa as pa,
        starter_h + bullpen_h as h,
        starter_hr + bullpen_hr as hr
    from {{ ref('fit_matchups__games') }}

),

-- Until a starter is named, a batter has a row for each of the rotation.
to_come as (

    select
        {{ game }},
        named_pitcher_id as pitcher_id,
        any_value(if(named_pitcher_id is null, nullif(batting_hand, 'B'), stand)) as stand,
        any_value(if(named_pitcher_id is null, null, p_throws)) as p_throws,
        false as is_played,
        is_lineup_known,
        {%- for column in figures + factors %}
            weighted_avg({{ column }}, pitcher_weight * p_start) as {{ column }},
        {%- endfor %}
        weighted_avg(p_start, pitcher_weight) as p_start
    from {{ ref('fit_matchups__slate') }}
    group by all

),

matchups as (

    select * from played  -- noqa: AM07
    union all by name
    select * from to_come

)

select
    matchups.player_id,
    batters.player_name,
    matchups.season,
    matchups.game_id,
    matchups.game_date,
    matchups.game_number::integer as game_number,
    matchups.team,
    matchups.opponent,
    matchups.is_home,
    matchups.park,
    matchups.pitcher_id,
    pitchers.player_name as pitcher_name,
    matchups.stand,
    matchups.p_throws,
    matchups.lineup_slot::integer as lineup_slot,
    matchups.is_played,
    matchups.is_lineup_known,
    matchups.pitcher_id is not null as is_pitcher_known,
    {%- for column in ['p_start'] + figures + factors %}
        round(matchups.{{ column }}::double, {{ 3 if column in factors else 5 }}) as {{ column }},
    {%- endfor %}
    matchups.pa::integer as pa,
    matchups.h::integer as h,
    matchups.hr::integer as hr
from matchups
left join players as batters on matchups.player_id = batters.player_id
left join players as pitchers on matchups.pitcher_id = pitchers.player_id
