-- Which regulars does the newest projection expect to improve most on their last season?
with projections as (

    select * from {{ ref('batter_projections') }}
    where horizon = 'preseason' and model = 'longball' and not is_simulated
    qualify season = max(season) over ()

),

last_season as (

    select * from {{ ref('batter_seasons') }}
    where pa >= 400

)

select
    projections.season,
    projections.player_name,
    projections.age,
    last_season.woba as last_woba,
    projections.woba,
    last_season.hr as last_hr,
    projections.hr
from projections
inner join last_season
    on
        projections.player_id = last_season.player_id
        and projections.season - 1 = last_season.season
order by projections.woba - last_season.woba desc, projections.player_id asc
limit 10
