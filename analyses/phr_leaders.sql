-- Who should have hit the most home runs this season?
select
    player_name,
    team,
    statcast_share,
    hr,
    phr,
    phr_low,
    phr_high,
    xhr
from {{ ref('phr_batter_seasons') }}
where phr_rank <= 10
qualify season = max(season) over ()
order by phr_rank
