with sides as (

    select * from {{ ref('feat_matchups__sides') }}

),

players as (

    select * from {{ ref('int_players') }}

),

played as (

    select
        season,
        game_id,
        game_date,
        game_number,
        team,
        opponent,
        player_id,
        pitcher_id,
        lineup_slot,
        is_starter,
        is_pitcher,
        p_throws
    from {{ ref('feat_matchups__batter_games') }}
    where season >= (select min(sides.season) - 1 from sides)

),

posted as (

    select
        sides.season,
        sides.game_id,
        sides.game_date,
        sides.game_number,
        sides.team,
        sides.opponent,
        players.player_id,
        sides.named_pitcher_id as pitcher_id,
        min(lineups.slot) as lineup_slot,
        true as is_starter,
        nullif(players.player_id = sides.own_pitcher_id and min(lineups.slot) >= 8, false)
            as is_pitcher
    from sides
    inner join {{ ref('stg_mlb__lineups') }} as lineups
        on sides.game_pk = lineups.game_pk and sides.team = lineups.team
    inner join players on lineups.mlbam_id = players.mlbam_id
    where lineups.slot <= 9
    group by
        sides.season, sides.game_id, sides.game_date, sides.game_number, sides.team,
        sides.opponent, players.player_id, sides.named_pitcher_id, sides.own_pitcher_id

),

appearances as (

    select * from played  -- noqa: AM07
    union all by name
    select * from posted

)

select
    *,
    dense_rank() over (
        partition by season, team order by game_date desc, game_number desc, game_id desc
    )::integer - 1 as games_ago
from appearances
