{# The pHR vars, checked, so that a mistake stops the build with its name and never reaches SQL. #}
{% macro phr_settings() %}
    {% set variables = var('phr_variables') %}
    {% if variables not in ['article', 'selected'] %}
        {{ exceptions.raise_compiler_error(
            'phr_variables must be article or selected, not ' ~ variables) }}
    {% endif %}

    {% set minimum = var('phr_min_batted_balls') %}
    {% if not modules.re.fullmatch('[1-9][0-9]{0,5}', minimum | string) %}
        {{ exceptions.raise_compiler_error(
            'phr_min_batted_balls must be a whole number from 1 up, not ' ~ minimum) }}
    {% endif %}

    {% set seasons = var('phr_training_seasons') or [] %}
    {% set seasons = seasons if seasons is iterable and seasons is not string else [seasons] %}
    {% for season in seasons if not modules.re.fullmatch('[1-9][0-9]{3}', season | string) %}
        {{ exceptions.raise_compiler_error(
            'phr_training_seasons must be a list of years, such as [2022, 2023], not ' ~ season) }}
    {% endfor %}

    {{ return({'min_batted_balls': minimum | int, 'seasons': seasons | map('int') | list}) }}
{% endmacro %}
