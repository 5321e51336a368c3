select
    batters.player_id,
    batters.season
from {{ ref('phr_batter_seasons') }} as batters
left join {{ ref('phr_contributions') }} as contributions
    on batters.player_id = contributions.player_id and batters.season = contributions.season
where batters.phr is not null
group by batters.player_id, batters.season, batters.phr
having batters.phr < 0 or coalesce(abs(sum(contributions.home_runs) - batters.phr) > 1e-6, true)
