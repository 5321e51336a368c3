{{ by_season() }}

{% set counts = ['w', 'l', 'sv', 'bf', 'outs', 'h', 'hr', 'bb', 'ibb', 'hbp', 'so', 'r', 'er'] %}

with games as (

    select * from {{ ref('int_pitcher_games') }}

),

stints as (

    select * from {{ ref('stg_lahman__pitching') }}

),

ids as (

    select * from {{ ref('int_lahman_ids') }}

),

seasons as (

    select * from {{ ref('int_seasons') }}

),

loaded as (

    select
        player_id,
        season,
        arg_max(team, (game_order, team)) as team,
        count(*)::integer as games,
        {{ total('is_starter::integer') }} as starts,
        {{ totals(counts) }}
    from games
    group by player_id, season

),

lahman as (

    select
        ids.player_id,
        stints.season,
        arg_max(stints.team, (stints.stint, stints.team)) as team,
        sum(stints.g)::integer as games,
        sum(stints.gs)::integer as starts,
        {{ totals(counts) }}
    from stints
    inner join ids on stints.lahman_id = ids.lahman_id
    group by ids.player_id, stints.season

),

judged as (

    select
        loaded.*,
        'games' as source,
        if(seasons.is_fully_loaded, true, coalesce(loaded.bf >= lahman.bf, seasons.is_fully_loaded))
            as is_complete
    from loaded
    left join seasons on loaded.season = seasons.season
    left join lahman on loaded.player_id = lahman.player_id and loaded.season = lahman.season

)

-- What Statcast cannot tell of a complete line, Lahman can.
select  -- noqa: AM07
    judged.* replace (
        {%- for column in ['w', 'l', 'sv', 'outs', 'r', 'er'] %}
            coalesce(judged.{{ column }}, lahman.{{ column }}) as {{ column }}
            {{- ',' if not loop.last }}
        {%- endfor %}
    )
from judged
left join lahman
    on judged.is_complete and judged.player_id = lahman.player_id and judged.season = lahman.season
union all
select
    lahman.*,
    'lahman' as source,
    true as is_complete
from lahman
anti join loaded on lahman.season = loaded.season
