with players as (

    select * exclude (first_possible_season) from {{ ref('int_players') }}

),

positions as (

    select * from {{ ref('int_positions') }}

),

statcast as (

    select * from {{ ref('int_statcast_plays') }}

),

career_positions as (

    select
        player_id,
        position
    from positions
    group by player_id, position
    qualify row_number() over (partition by player_id order by sum(games) desc, position asc) = 1

),

-- For those whom only Statcast knows.
sides as (

    select
        player_id,
        if(count(distinct stand) > 1, 'B', min(stand)) as bats
    from statcast
    group by player_id

),

arms as (

    select
        pitcher_id as player_id,
        if(count(distinct p_throws) > 1, 'B', min(p_throws)) as throws
    from statcast
    group by pitcher_id

)

select
    players.* replace (
        coalesce(players.bats, sides.bats) as bats,
        coalesce(players.throws, arms.throws) as throws
    ),
    lower(strip_accents(players.player_name)) as search_name,
    career_positions.position
from players
left join career_positions on players.player_id = career_positions.player_id
left join sides on players.player_id = sides.player_id
left join arms on players.player_id = arms.player_id
