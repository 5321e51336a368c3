{{ by_season() }}

with batters as (

    select * from {{ ref('feat_phr__batters') }}

),

predictions as (

    select * from {{ unbundle(ref('fit_phr__regression'), 'batters') }}

),

expected as (

    select
        player_id,
        season,
        sum(xhr) as xhr,
        sum(neutral_xhr) as neutral_xhr,
        count(*) filter (basis like 'untracked%') as untracked_bbe
    from {{ ref('xhr_batted_balls') }}
    where is_whole_batter_game
    group by player_id, season

),

lines as (

    select * from {{ ref('int_season_lines') }}

),

players as (

    select * from {{ ref('int_players') }}

),

joined as (

    select
        batters.player_id,
        players.player_name,
        coalesce(lines.team, batters.team) as team,
        batters.season,
        batters.pa,
        batters.bbe,
        batters.hr,
        batters.is_qualified,
        predictions.phr,
        batters.hr - predictions.phr as hr_minus_phr,
        predictions.phr_low,
        predictions.phr_high,
        {{ rate('batters.hr - predictions.phr', 'predictions.phr_sd') }} as luck_z,
        predictions.phr_fit,
        -- Only a batter who put no ball in play has no row there.
        coalesce(expected.xhr, 0) as xhr,
        batters.hr - coalesce(expected.xhr, 0) as hr_minus_xhr,
        coalesce(expected.neutral_xhr, 0) as neutral_xhr,
        coalesce(expected.untracked_bbe, 0)::integer as untracked_bbe,
        lines.pa::integer as season_pa,
        lines.hr::integer as season_hr,
        {{ statcast_share('batters.pa', 'lines') }} as statcast_share
    from batters
    inner join predictions
        on batters.player_id = predictions.player_id and batters.season = predictions.season
    left join expected
        on batters.player_id = expected.player_id and batters.season = expected.season
    left join lines on batters.player_id = lines.player_id and batters.season = lines.season
    left join players on batters.player_id = players.player_id

)

select
    *,
    if(phr is null, null, rank() over (in_season order by phr desc))::integer as phr_rank,
    if(phr is null, null, rank() over (in_season order by hr_minus_phr desc))::integer
        as luckiest_rank,
    if(phr is null, null, rank() over (in_season order by hr_minus_phr asc))::integer
        as unluckiest_rank
from joined
window in_season as (partition by season)
