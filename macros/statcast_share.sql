{# How much of a row of int_season_lines these Statcast plate appearances are. #}
{% macro statcast_share(pa, line) -%}
    case
        when {{ line }}.is_complete is not false
            then {{ rate(pa, 'greatest(%s, %s.pa)' % (pa, line)) }}
    end
{%- endmacro %}
