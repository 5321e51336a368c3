-- How does Statcast's distance compare with the one from hit coordinates, which is where the ball
-- was fielded and so should be the longer?
select
    season,
    event,
    count(*) as hits,
    avg(hit_distance) as mean_hit_distance,
    avg(coordinate_distance) as mean_coordinate_distance,
    avg((hit_distance > coordinate_distance)::integer) as share_longer_by_statcast
from {{ ref('speed_iso_hits') }}
where hit_distance is not null and coordinate_distance is not null
group by season, event
order by season, event
