{{ by_season() }}

with totals as (

    select
        player_id,
        season,
        count(*)::integer as pa,
        sum(re24) as re24,
        count_if(event = 'home_run')::integer as hr,
        sum(if(event = 'home_run', runs_on_play, 0))::integer as hr_runs,
        sum(if(event = 'home_run', re24, 0)) as hr_re24,
        sum(wpa) as wpa,
        sum(if(event = 'home_run', wpa, 0)) as hr_wpa,
        avg(leverage) as leverage
    from {{ ref('plate_appearances') }}
    where game_type = 'regular' and re24 is not null
    group by player_id, season

),

batter_seasons as (

    select * from {{ ref('int_batter_seasons') }}

)

select
    totals.*,
    batter_seasons.player_name,
    batter_seasons.team
from totals
left join batter_seasons
    on totals.player_id = batter_seasons.player_id and totals.season = batter_seasons.season
