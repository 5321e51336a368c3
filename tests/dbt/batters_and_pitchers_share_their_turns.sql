{{ by_season() }}

-- The published seasons of batters and of pitchers are summed along different roads.
-- A walk that was restored between two pitchers is charged to neither.
with uncharged as (

    select
        season,
        count(*) as pa
    from {{ ref('int_plate_appearances') }}
    where pitcher_id is null and is_whole_game and game_type = 'regular'
    group by season

),

batters as (

    select
        games.season,
        [sum(games.pa), sum(games.h), sum(games.hr), sum(games.so)] as counts
    from {{ ref('batter_games') }} as games
    semi join {{ ref('games') }} as whole
        on games.game_id = whole.game_id and whole.has_batter_lines
    group by games.season

),

pitchers as (

    select
        lines.season,
        [
            sum(lines.bf) + coalesce(any_value(uncharged.pa), 0),
            sum(lines.h), sum(lines.hr), sum(lines.so)
        ] as counts
    from {{ ref('pitcher_seasons') }} as lines
    left join uncharged on lines.season = uncharged.season
    where lines.source = 'games'
    group by lines.season

)

select batters.season
from batters
left join pitchers on batters.season = pitchers.season
where batters.counts is distinct from pitchers.counts
