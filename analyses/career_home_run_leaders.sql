-- Who hit the most home runs?
select
    player_name,
    first_season,
    last_season,
    pa,
    hr,
    rbi,
    ops
from {{ ref('batter_careers') }}
order by hr desc
limit 10
