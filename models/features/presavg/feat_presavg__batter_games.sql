{{ config(materialized='reused_view') }}
{{ by_season() }}

with games as (

    select
        batter_games.*,
        hash(batter_games.player_id, batter_games.season) as batter_season_key,
        pitcher_games.player_id is not null as pitched
    from {{ ref('int_batter_games') }} as batter_games
    left join {{ ref('int_pitcher_games') }} as pitcher_games
        on
            batter_games.season = pitcher_games.season
            and batter_games.player_id = pitcher_games.player_id
            and batter_games.game_id = pitcher_games.game_id
            and batter_games.team = pitcher_games.team

),

to_date as (

    select
        *,
        coalesce(game_date - lag(game_date) over in_order, 0)::smallint as days_since_last_game,
        sum(ab) over so_far::smallint as season_ab,
        sum(h) over so_far::smallint as season_h,
        avg(pitched::integer) over so_far as pitched_share,
        -- Capped, and with one ordinary game added, so that a 16-inning opener is not his usual.
        (sum(least(ab, 5)) over lately + 3) / (count(*) over lately + 1) as usual_ab,
        (sum(least(pa, 5)) over lately + 3.3) / (count(*) over lately + 1) as usual_pa,
        -- What the backtest scores against. No fit is given these.
        lead(ab) over in_order::smallint as next_ab,
        lead(h) over in_order::smallint as next_h
    from games
    window
        in_order as (partition by season, batter_season_key order by game_seq),
        so_far as (in_order rows unbounded preceding),
        lately as (in_order rows 14 preceding)

),

stints as (

    select
        *,
        days_since_last_game > {{ var('presavg_absence_days') }} as is_fresh_start,
        count(*) filter (days_since_last_game > {{ var('presavg_absence_days') }}) over (
            partition by season, batter_season_key order by game_seq rows unbounded preceding
        ) as stint
    from to_date

)

select
    player_id,
    player_name,
    team,
    season,
    game_id,
    game_date,
    game_seq,
    batter_season_key,
    hash(game_id, team) as team_game_key,
    pa::smallint as pa,
    sf::smallint as sf,
    ab::smallint as ab,
    h::smallint as h,
    {{ presavg_rate_counts('tinyint') }},
    days_since_last_game,
    is_fresh_start,
    season_ab,
    season_h,
    pitched_share,
    usual_ab,
    usual_pa,
    {{ rate('season_h', 'season_ab') }} as ov_avg,
    sum(ab) over recent::smallint as window_ab,
    {{ rate('sum(h) over recent', 'sum(ab) over recent') }} as window_avg,
    avg_7g,
    next_ab,
    next_h
from stints
window recent as (
    partition by season, batter_season_key, stint order by game_seq
    rows {{ var('presavg_window') | int - 1 }} preceding
)
