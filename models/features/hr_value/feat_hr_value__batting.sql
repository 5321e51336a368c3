{{ config(materialized='ephemeral') }}

{% set counts = ['ab', 'h', 'doubles', 'triples', 'hr', 'bb', 'ibb', 'hbp', 'so', 'sf', 'sh'] %}

-- Batting lines of every season: Lahman's, or the loaded games' where Lahman has none.
with lahman as (

    select * from {{ ref('stg_lahman__batting') }}

),

-- Lahman has two ids for a few people, of which players keeps one.
ids as (

    select distinct
        lahman_id,
        player_id
    from {{ ref('int_player_records') }}

),

batter_games as (

    select * from {{ ref('int_batter_games') }}
    where season not in (select distinct lahman.season from lahman)

),

games as (

    select * from {{ ref('int_games') }}

),

lines as (

    select
        ids.player_id,
        lahman.season,
        lahman.stint as line_seq,
        lahman.team,
        {%- for column in counts %}
            lahman.{{ column }},
        {%- endfor %}
        lahman.sb,
        lahman.cs,
        'lahman' as source,
        true as is_whole_game
    from lahman
    left join ids on lahman.lahman_id = ids.lahman_id
    union all
    select
        batter_games.player_id,
        batter_games.season,
        batter_games.game_seq as line_seq,
        batter_games.team,
        {%- for column in counts %}
            batter_games.{{ column }},
        {%- endfor %}
        null as sb,
        null as cs,
        'games' as source,
        games.has_batter_lines as is_whole_game
    from batter_games
    inner join games on batter_games.game_id = games.game_id

)

select
    *,
    -- The article's plate appearances. What was not yet recorded counts as none.
    ab + coalesce(bb, 0) + coalesce(hbp, 0) + coalesce(sf, 0) + coalesce(sh, 0) as pa
from lines
