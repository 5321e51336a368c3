{#
    The leagues of every Lahman release, so that figures do not move with the installed one.
    The National Association's code, NA, can arrive as NULL.
#}
{% macro is_major_league(league_column) -%}
    coalesce({{ league_column }}, 'NA') in ('NA', 'NL', 'AA', 'UA', 'PL', 'AL', 'FL')
{%- endmacro %}
