-- noqa: disable=LT02
{{ by_season(int_team_games=[-4, 0], int_games=[-4, 0]) }}

{#-
    For each count: its variance from game to game over its squared mean, and the standard
    deviation of the logarithm of parks' true factors.
#}
{% set counts = {'run': ['runs', 0.26, 0.08], 'hr': ['hr', 0.55, 0.14]} %}

with game_totals as (

    select
        games.season,
        games.park,
        games.home_team,
        games.away_team,
        {{ totals(['runs', 'hr']) }}
    from {{ ref('int_games') }} as games
    inner join {{ ref('int_team_games') }} as sides on games.game_id = sides.game_id
    group by games.game_id, games.season, games.park, games.home_team, games.away_team

),

{% for side, keys in {'home': 'park, home_team', 'away': 'away_team'}.items() -%}
    {{ side }} as (

        select
            season,
            {{ keys }},
            count(*) as games,
            {%- for column, _, _ in counts.values() %}
                count({{ column }}) as {{ column }}_games,
                avg({{ column }}) as {{ column }}{{ ',' if not loop.last }}
            {%- endfor %}
        from game_totals
        group by season, {{ keys }}

    ),
{% endfor %}

-- The same team at home and away, over this season and the four before.
compared as (

    select
        home.park,
        home.season + lags.years as season,  -- noqa: AL09
        sum(home.games)::integer as games,
        {%- for name, (column, noise, _) in counts.items() %}
            {%- set weight = '(1 / (1 / home.%s_games + 1 / away.%s_games))' % (column, column) %}
            {{ rate(
                'sum(%s * home.%s)' % (weight, column), 'sum(%s * away.%s)' % (weight, column)
            ) }} as {{ name }}_ratio,
            coalesce(sum({{ weight }}), 0) / {{ noise }} as {{ name }}_precision,
        {%- endfor %}
        bool_or(lags.years = 0) as is_in_use
    from home
    left join away on home.season = away.season and home.home_team = away.away_team
    cross join range(5) as lags (years)
    where home.park is not null
    group by home.park, home.season + lags.years

),

shrunk as (

    select
        park,
        season::integer as season,
        games,
        {%- for name, (_, _, spread) in counts.items() %}
            1 / ({{ name }}_precision + 1 / {{ spread }} ^ 2) as {{ name }}_variance,
            {{ name }}_precision * {{ name }}_variance * ln(nullif({{ name }}_ratio, 0))
                as {{ name }}_effect{{ ',' if not loop.last }}
        {%- endfor %}
    from compared
    where is_in_use

)

select
    park,
    season,
    games,
    {%- for name in counts %}
        exp({{ name }}_effect) as {{ name }}_factor,
        exp({{ name }}_effect - {{ z_90() }} * sqrt({{ name }}_variance)) as {{ name }}_factor_low,
        exp({{ name }}_effect + {{ z_90() }} * sqrt({{ name }}_variance))
            as {{ name }}_factor_high{{ ',' if not loop.last }}
    {%- endfor %}
from shrunk
