{{ by_season() }}

-- Lahman's lines beside those of the loaded games. The one place that chooses between them.
with ids as (

    select * from {{ ref('int_lahman_ids') }}

),

team_games as (

    select * from {{ ref('int_batter_team_games') }}

),

seasons as (

    select * from {{ ref('int_seasons') }}

),

lahman as (

    select  -- noqa: AM07
        *,
        'regular' as game_type
    from {{ ref('stg_lahman__batting') }}
    union all by name
    select
        *,
        'postseason' as game_type,
        1 as stint
    from {{ ref('stg_lahman__postseason_batting') }}

),

lahman_lines as (

    select
        ids.player_id,
        lahman.*,
        {{ turns_without_interference() }} as pa
    from lahman
    inner join ids on lahman.lahman_id = ids.lahman_id

),

lines as (

    select
        player_id,
        season,
        game_type,
        team,
        'lahman' as source,
        true as is_whole_game,
        max(stint) as team_order,
        sum(g)::integer as games,
        sum(rbi)::integer as rbi_at_least,
        {{ totals(batting_counts()) }}
    from lahman_lines
    group by player_id, season, game_type, team
    union all
    select
        player_id,
        season,
        game_type,
        team,
        'games' as source,
        is_whole_game,
        max(game_order) as team_order,
        count_if(pa > 0)::integer as games,
        sum(rbi_at_least)::integer as rbi_at_least,
        {{ totals(batting_counts()) }}
    from team_games
    group by player_id, season, game_type, team, is_whole_game

),

compared as (

    select
        *,
        bool_or(source = 'lahman') over league as has_lahman,
        bool_or(source = 'games') over league as has_games,
        coalesce(sum(pa) filter (source = 'games') over batter, 0)
        >= sum(pa) filter (source = 'lahman') over batter as has_all_his_turns
    from lines
    window
        league as (partition by season, game_type),
        batter as (partition by season, game_type, player_id)

),

judged as (

    select
        compared.* exclude (has_lahman, has_games, has_all_his_turns),  -- noqa: RF02
        -- History, which does not move with what a user has loaded.
        compared.source = 'lahman' or not compared.has_lahman as is_official,
        -- What the published seasons show, so that they add up to the published games.
        compared.source = 'games' or not compared.has_games as is_shown,
        case
            when compared.source = 'lahman' or seasons.is_fully_loaded then true
            else coalesce(compared.has_all_his_turns, seasons.is_fully_loaded)
        end as is_complete
    from compared
    left join seasons on compared.season = seasons.season and compared.game_type = 'regular'

)

-- What Statcast cannot tell of a complete line, Lahman can.
select
    judged.* replace (
        {%- for column in ['r', 'rbi', 'sb', 'cs'] %}
            coalesce(judged.{{ column }}, official.{{ column }}) as {{ column }}
            {{- ',' if not loop.last }}
        {%- endfor %}
    )
from judged
left join lines as official
    on
        judged.is_complete
        and official.source = 'lahman'
        and judged.player_id = official.player_id
        and judged.season = official.season
        and judged.game_type = official.game_type
        and judged.team = official.team
        -- Not one of two parts of that line.
        and judged.pa > 0.9 * official.pa
