{{ by_season() }}

with games as (

    select
        batter_games.player_id,
        batter_games.season,
        batter_games.game_seq,
        batter_games.team,
        batter_games.ab,
        batter_games.h,
        games.game_order,
        -- With no at-bat and no sacrifice fly, a game neither extends a streak nor ends it.
        batter_games.h = 0 and batter_games.ab + batter_games.sf > 0 as is_hitless
    from {{ ref('int_batter_games') }} as batter_games
    inner join {{ ref('int_games') }} as games on batter_games.game_id = games.game_id

),

linked as (

    select
        *,
        lag(is_hitless) over in_order as follows_hitless,
        lag(team) over in_order as earlier_team,
        lag(game_order) over in_order as earlier_order,
        lead(game_seq) over in_order is null as is_last_game
    from games
    window in_order as (partition by season, player_id order by game_seq)

),

numbered as (

    select
        *,
        -- After a trade, a game of either team may have been his.
        count(*) filter (
            follows_hitless
            or {{ presavg_has_unseen_game('earlier_team', 'earlier_order', 'game_order') }}
            or {{ presavg_has_unseen_game('team', 'earlier_order', 'game_order') }}
        ) over (partition by season, player_id order by game_seq rows unbounded preceding)::integer
            as run_number
    from linked

)

select
    player_id,
    season,
    run_number,
    coalesce(list_sort(list(ab) filter (h > 0)), []) as at_bats,
    sum(h)::integer as h,
    min(game_seq) filter (h > 0) as first_hit_seq,
    max(game_seq) filter (h > 0) as last_hit_seq,
    arg_min(team, game_seq) as first_team,
    arg_max(team, game_seq) as last_team,
    min(game_order) as first_order,
    max(game_order) as last_order,
    bool_or(is_hitless) as is_ended,
    bool_or(is_last_game and not is_hitless) as is_open
from numbered
group by player_id, season, run_number
having run_number = 0 or is_open or len(at_bats) >= {{ var('presavg_min_streak') }}
