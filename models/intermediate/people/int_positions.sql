{{ by_season() }}

{% set positions = ['P', 'C', '1B', '2B', '3B', 'SS', 'LF', 'CF', 'RF', 'DH'] %}

with appearances as (

    select * from {{ ref('stg_lahman__appearances') }}

),

lahman_ids as (

    select * from {{ ref('int_lahman_ids') }}

),

lineups as (

    select * from {{ ref('stg_retrosheet__lineups') }}
    where {{ through_as_of('game_date') }}

),

retro_ids as (

    select * from {{ ref('int_retro_ids') }}

),

statcast as (

    select * from {{ ref('int_statcast_plays') }}

),

played as (

    select
        1 as priority,
        lahman_ids.player_id,
        appearances.season,
        unnest({{ positions }}) as position,
        unnest([
            {%- for position in positions %}
                appearances.g_{{ position | lower }}{{ ',' if not loop.last }}
            {%- endfor %}
        ]) as games
    from appearances
    inner join lahman_ids on appearances.lahman_id = lahman_ids.lahman_id
    union all
    select
        2 as priority,
        retro_ids.player_id,
        lineups.season,
        list_extract({{ positions }}, lineups.position) as position,
        count(*) as games
    from lineups
    inner join retro_ids on lineups.retro_id = retro_ids.retro_id
    group by all
    union all
    -- Statcast names only who pitched and who batted.
    select
        3 as priority,
        roles.player_id,
        roles.season,
        'P' as position,
        1 as games
    from (
        select
            season,
            unnest([pitcher_id, player_id]) as player_id,
            unnest([1, -1]) as is_pitching
        from statcast
        where is_whole_game
    ) as roles
    group by all
    having min(roles.is_pitching) > 0 or (avg(roles.is_pitching) > 0.5 and count(*) > 100)

),

by_position as (

    select
        priority,
        player_id,
        season,
        position,
        sum(games) as games
    from played
    where games > 0 and position is not null and player_id is not null
    group by priority, player_id, season, position

)

select
    player_id,
    season,
    arg_max(position, (-priority, games, position)) as position,
    arg_max(games, (-priority, games))::integer as games
from by_position
group by player_id, season
