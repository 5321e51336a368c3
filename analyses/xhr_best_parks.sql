-- Where would this season's pHR leader hit the most?
select
    parks.player_name,
    parks.park_name,
    parks.statcast_share,
    parks.hr,
    parks.xhr,
    parks.xhr_minus_neutral
from {{ ref('xhr_batter_parks') }} as parks
inner join {{ ref('phr_batter_seasons') }} as batters
    on parks.player_id = batters.player_id and parks.season = batters.season
where batters.phr_rank = 1 and parks.is_home_park
qualify parks.season = max(parks.season) over ()
order by parks.xhr desc
