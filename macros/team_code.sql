{# A Savant code or MLB team id as that season's Retrosheet code. #}
{% macro team_code(alias, season) -%}
    coalesce(
        (
            select any_value(aliases.team)
            from {{ ref('team_aliases') }} as aliases
            where
                aliases.alias = {{ alias }}::varchar
                and {{ season }} between aliases.first_season and aliases.last_season
        ),
        {{ alias }}::varchar
    )
{%- endmacro %}
