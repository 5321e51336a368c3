{# Savant's barrel zone, which it applies to whole miles per hour. #}
{% macro is_barrel(speed, angle) -%}
    (
        case when {{ speed }} is not null and {{ angle }} is not null
            then
                round({{ speed }}) >= 98
                and 1.5 * round({{ speed }}) - {{ angle }} >= 117
                and round({{ speed }}) + {{ angle }} >= 124
                and {{ angle }} between 4 and 50
        end
    )
{%- endmacro %}

{# Degrees from straightaway centre at which the pull and opposite thirds of the field begin. #}
{% macro pull_angle() -%}
    15
{%- endmacro %}

{# The coordinates of MLB's spray charts, measured from home plate. #}
{% macro across_field(hc_x) -%}
    ({{ hc_x }} - 125.42)
{%- endmacro %}

{% macro up_field(hc_y) -%}
    (198.27 - {{ hc_y }})
{%- endmacro %}
