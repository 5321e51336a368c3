{# A ratio that is NULL, not infinity, when nothing is under the line. #}
{% macro rate(numerator, denominator) -%}
    (({{ numerator }})::double / nullif({{ denominator }}, 0))
{%- endmacro %}
