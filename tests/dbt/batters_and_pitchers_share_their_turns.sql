{{ by_season() }}

-- The published seasons of batters and of pitchers are summed along different roads.
with batters as (

    select
        games.season,
        [sum(games.pa), sum(games.h), sum(games.hr), sum(games.so)] as counts
    from {{ ref('batter_games') }} as games
    semi join {{ ref('games') }} as whole on games.game_id = whole.game_id and whole.has_batter_lines
    group by games.season

),

pitchers as (

    select
        season,
        [sum(bf), sum(h), sum(hr), sum(so)] as counts
    from {{ ref('pitcher_seasons') }}
    where source = 'games'
    group by season

)

select batters.season
from batters
left join pitchers on batters.season = pitchers.season
where batters.counts is distinct from pitchers.counts
