{# The var as a date, or none. While dbt parses, check_vars has not yet passed it. #}
{% macro as_of_date() %}
    {% set text = var('as_of') if execute else none %}
    {{ return(modules.datetime.date.fromisoformat(text | string) if text else none) }}
{% endmacro %}

{# For sources with dates: everything up to and including as_of. #}
{% macro through_as_of(date_column) -%}
    {%- if as_of_date() -%}
        {{ date_column }} <= date '{{ as_of_date() }}'
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}

{# For season totals, which would give away the rest of as_of's own season. #}
{% macro before_as_of(season_column) -%}
    {%- if as_of_date() -%}
        {{ season_column }} < {{ as_of_date().year }}
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}
