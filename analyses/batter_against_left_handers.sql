-- How has Freddie Freeman hit left-handers, and right-handers?
select
    splits.season,
    splits.split,
    splits.pa,
    splits.hr,
    splits.avg,
    splits.obp,
    splits.slg,
    splits.woba
from {{ ref('batter_splits') }} as splits
inner join {{ ref('players') }} as players on splits.player_id = players.player_id
where players.search_name = 'freddie freeman' and splits.split_type = 'hand'
order by splits.season, splits.split
