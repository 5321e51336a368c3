-- Who has been luckiest and unluckiest this season, and how much of it do his parks explain?
select
    player_name,
    team,
    statcast_share,
    hr,
    phr,
    hr_minus_phr,
    luck_z,
    xhr - neutral_xhr as from_parks,
    hr_minus_xhr
from {{ ref('phr_batter_seasons') }}
where luckiest_rank <= 5 or unluckiest_rank <= 5
qualify season = max(season) over ()
order by luckiest_rank
