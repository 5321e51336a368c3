{# Brings the raw schema up to date with the data folder before any model runs. #}
{% macro load_files() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set problem = run_query('select longball_load_files()')[0][0] %}
        {% if problem %}
            {{ exceptions.raise_compiler_error(problem) }}
        {% endif %}
    {% endif %}
{% endmacro %}
