{% set transition = ['season', 'outs', 'bases', 'outs_after', 'bases_after', 'runs'] %}

with turns as (

    select * from {{ ref('int_plays') }}
    where is_plate_appearance

),

play_values as (

    select distinct
        {{ transition | join(', ') }},
        re24
    from {{ ref('int_transition_values') }}
    where re24 is not null

),

totals as (

    select
        turns.player_id,
        turns.season,
        count(*)::integer as pa,
        sum(play_values.re24) as re24,
        count_if(turns.event = 'home_run')::integer as hr,
        sum(case when turns.event = 'home_run' then play_values.runs else 0 end)::integer
            as hr_runs,
        sum(case when turns.event = 'home_run' then play_values.re24 else 0 end) as hr_re24
    from turns
    inner join play_values
        on
            {%- for column in transition %}
                {{ 'and ' if not loop.first }}turns.{{ column }} = play_values.{{ column }}
            {%- endfor %}
    group by turns.player_id, turns.season

),

batter_seasons as (

    select * from {{ ref('batter_seasons') }}

)

select
    totals.*,
    batter_seasons.player_name,
    batter_seasons.team
from totals
left join batter_seasons
    on totals.player_id = batter_seasons.player_id and totals.season = batter_seasons.season
