{# Aggregates of a model's misses, for the scores. #}
{% macro rmse(miss) -%}
    sqrt(avg(power({{ miss }}, 2)))
{%- endmacro %}

{# By the delta method, taking the misses as independent. #}
{% macro rmse_standard_error(miss) -%}
    {{ rate(mean_standard_error('power(' ~ miss ~ ', 2)'), '2 * ' ~ rmse(miss)) }}
{%- endmacro %}

{% macro mean_standard_error(value) -%}
    sqrt(var_samp({{ value }}) / count({{ value }}))
{%- endmacro %}

{# The same, from the number of values, their sum and the sum of their squares. #}
{% macro standard_error_from_sums(count, total, squares) -%}
    sqrt(
        greatest({{ squares }} - {{ total }} ** 2 / {{ count }}, 0)
        / nullif({{ count }} - 1, 0) / {{ count }}
    )
{%- endmacro %}

{# The settings of the Statcast layers' models were chosen on 2022 and 2023. #}
{% macro is_unseen_in_tuning(season) -%}
    {{ season }} not in (2022, 2023)
{%- endmacro %}
