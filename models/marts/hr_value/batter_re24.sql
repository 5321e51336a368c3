{% set transition = ['season', 'outs', 'bases', 'outs_after', 'bases_after', 'runs'] %}

with plate_appearances as (

    select * from {{ ref('int_hr_value__plays') }}
    where is_plate_appearance

),

play_values as (

    select distinct
        {{ transition | join(', ') }},
        re24
    from {{ ref('int_hr_value__play_values') }}
    where re24 is not null

),

totals as (

    select
        plate_appearances.player_id,
        plate_appearances.season,
        count(*)::integer as pa,
        sum(play_values.re24) as re24,
        count_if(plate_appearances.event = 'home_run')::integer as hr,
        sum(case when plate_appearances.event = 'home_run' then play_values.runs else 0 end)
            as hr_runs,
        sum(case when plate_appearances.event = 'home_run' then play_values.re24 else 0 end)
            as hr_re24
    from plate_appearances
    inner join play_values using ({{ transition | join(', ') }})
    group by plate_appearances.player_id, plate_appearances.season

),

batter_seasons as (

    select * from {{ ref('batter_seasons') }}

)

select
    totals.* replace (totals.hr_runs::integer as hr_runs),
    batter_seasons.player_name,
    batter_seasons.team
from totals
left join batter_seasons
    on totals.player_id = batter_seasons.player_id and totals.season = batter_seasons.season
