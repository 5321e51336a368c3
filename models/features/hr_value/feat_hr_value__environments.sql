-- About nine days of games. With fewer, a season is valued as the one before it was.
{% set plate_appearances_needed = 10000 %}

with totals as (

    select * from {{ ref('feat_hr_value__seasons') }}
    where pa >= {{ plate_appearances_needed }}

),

games as (

    select * from {{ ref('int_all_games') }}

),

lines as (

    select * from {{ ref('int_batting_lines') }}

),

seasons as (

    select season from games
    union
    select season from lines

)

select
    seasons.season,
    {%- for column in [
        'pa', 'walks', 'ibb', 'singles', 'doubles', 'triples', 'hr', 'so', 'sh', 'sb', 'cs',
        'errors', 'double_plays',
    ] %}
        totals.{{ column }},
    {%- endfor %}
    totals.season as totals_season
from seasons
asof inner join totals on seasons.season >= totals.season
