-- In the latest season, whose legs earned the most extra bases, and what would slowing cost him?
select
    batters.player_name,
    batters.team,
    batters.season,
    batters.sprint_speed,
    batters.statcast_share,
    batters.ab,
    batters.iso,
    batters.iso_over_average,
    batters.bases_over_average,
    batters.bases_over_average_low,
    batters.bases_over_average_high,
    slower.iso_change as iso_change_one_foot_slower
from {{ ref('speed_iso_batter_seasons') }} as batters
inner join {{ ref('speed_iso_curves') }} as slower
    on
        batters.player_id = slower.player_id
        and batters.season = slower.season
        and batters.model = slower.model
        and slower.speed_change = -1
where batters.bases_over_average is not null
qualify batters.season = max(batters.season) over ()
order by batters.bases_over_average desc, batters.player_id asc
