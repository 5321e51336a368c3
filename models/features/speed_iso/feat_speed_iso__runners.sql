{{ by_season(int_sprint_speeds='to_date') }}

-- The speed to use for each batter-season. A new season has no leaderboard at first, and a
-- bench player may miss one, so a speed stands in for up to two later seasons.
with batters as (

    select * from {{ ref('int_statcast_batter_seasons') }}
    where ab > 0

),

speeds as (

    select * from {{ ref('int_sprint_speeds') }}
    where sprint_speed is not null

),

leagues as (

    select
        season,
        weighted_avg(sprint_speed, greatest(competitive_runs, 1)) as league_speed
    from speeds
    group by season

),

recent as (

    select
        batters.*,
        leagues.league_speed,
        speeds.season as speed_season,
        case when batters.season - speeds.season <= 2 then speeds.sprint_speed end as sprint_speed
    from batters
    asof inner join leagues on batters.season >= leagues.season
    asof left join speeds
        on batters.player_id = speeds.player_id and batters.season >= speeds.season
    where batters.season - leagues.season <= 2

)

select
    player_id,
    season,
    team,
    pa,
    ab,
    doubles + 2 * triples + 3 * hr as extra_bases,
    sprint_speed,
    -- Rounded, so that the order of the sum cannot outdate a cached fit.
    round(league_speed, 2) as league_speed,
    case
        when sprint_speed is null then 'none'
        when speed_season = season then 'measured'
        else 'earlier_season'
    end as speed_source
from recent
