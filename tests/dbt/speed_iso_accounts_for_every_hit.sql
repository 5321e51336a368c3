{{ by_season() }}

-- A hit that went missing between the tables would silently keep its true bases.
select
    speed.player_id,
    speed.season,
    speed.model
from {{ ref('speed_iso_batter_seasons') }} as speed
inner join {{ ref('int_statcast_batter_seasons') }} as lines
    on speed.player_id = lines.player_id and speed.season = lines.season
left join {{ ref('speed_iso_hits') }} as hits
    on speed.player_id = hits.player_id and speed.season = hits.season
group by speed.player_id, speed.season, speed.model
having
    count(hits.event) != any_value(lines.h - lines.hr)
    or bool_or(hits.handling = 'no_fit')
